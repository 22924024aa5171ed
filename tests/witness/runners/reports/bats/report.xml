<?xml version="1.0" encoding="UTF-8"?>
<testsuites time="0.160">
<testsuite name="./fly.bats" tests="6" failures="2" errors="0" skipped="1" time="0.085" timestamp="2026-12-30T01:22:55" hostname="localhost">
    <testcase classname="./fly.bats" name="passes" time="0.010" />
    <testcase classname="./fly.bats" name="passes not" time="0.011">
        <failure type="failure">(in test file ./fly.bats, line 2)
  `@test &quot;passes not&quot; { false; }&#39; failed</failure>
    </testcase>
    <testcase classname="./fly.bats" name="skips" time="0">
        <skipped>no wind</skipped>
    </testcase>
    <testcase classname="./fly.bats" name="cases[1]" time="0.023" />
    <testcase classname="./fly.bats" name="cases[0]" time="0.017">
        <failure type="failure">(from function `cases&#39; in test file ./fly.bats, line 5)
  `cases() { [ &quot;$1&quot; = 1 ]; }&#39; failed</failure>
    </testcase>
    <testcase classname="./fly.bats" name="is retried" time="0.024" />

</testsuite>
<testsuite name="./setup.bats" tests="0" failures="0" errors="0" skipped="0" time="0" timestamp="2026-12-30T01:22:55" hostname="localhost">

</testsuite>
<testsuite name="setup_suite" tests="1" failures="1" errors="0" skipped="0" time="0" timestamp="2026-12-30T01:22:55" hostname="localhost">
    <testcase classname="setup_suite" name="setup_file failed" time="0">
        <failure type="failure">(from function `setup_file&#39; in test file ./setup.bats, line 1)
  `setup_file() { false; }&#39; failed</failure>
    </testcase>

</testsuite>
<testsuite name="./teardown.bats" tests="3" failures="1" errors="0" skipped="0" time="0.075" timestamp="2026-12-30T01:22:55" hostname="localhost">
    <testcase classname="./teardown.bats" name="passes first" time="0.019" />
    <testcase classname="./teardown.bats" name="passes last" time="0">
        <failure type="failure">(from function `teardown_file&#39; in test file ./teardown.bats, line 1)
  `teardown_file() { false; }&#39; failed</failure>
    </testcase>

</testsuite>
</testsuites>
