<?xml version="1.0" encoding="UTF-8"?>
<testsuites time="0.090">
<testsuite name="colour.bats" tests="2" failures="1" errors="0" skipped="0" time="0.090" timestamp="2026-12-30T01:22:57" hostname="localhost">
    <testcase classname="colour.bats" name="prints in colour" time="0.046" />
    <testcase classname="colour.bats" name="fails in colour" time="0.044">
        <failure type="failure">(in test file colour/colour.bats, line 2)
  `@test &quot;fails in colour&quot; { printf &#39;\033[31mred\033[0m\n&#39;; false; }&#39; failed
&#27;[31mred&#27;[0m</failure>
    </testcase>

</testsuite>
</testsuites>
