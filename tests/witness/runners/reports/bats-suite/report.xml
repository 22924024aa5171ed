<?xml version="1.0" encoding="UTF-8"?>
<testsuites time="0.099">
<testsuite name="a.bats" tests="1" failures="0" errors="0" skipped="0" time="0.050" timestamp="2026-12-30T01:18:28" hostname="localhost">
    <testcase classname="a.bats" name="passes" time="0.050" />

</testsuite>
<testsuite name="b.bats" tests="2" failures="1" errors="0" skipped="0" time="0.049" timestamp="2026-12-30T01:18:29" hostname="localhost">
    <testcase classname="b.bats" name="passes" time="0">
        <failure type="failure">(from function `teardown_suite&#39; in test file suite/setup_suite.bash, line 2)
  `teardown_suite() { false; }&#39; failed</failure>
    </testcase>

</testsuite>
</testsuites>
