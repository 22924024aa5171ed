<?xml version="1.0" encoding="UTF-8" ?>
<testsuites name="vitest tests" tests="1" failures="0" errors="0" time="0.030459295">
    <testsuite name="stray.test.js" timestamp="2026-12-30T01:15:17.880Z" hostname="localhost" tests="1" failures="0" errors="0" skipped="0" time="0.030459295">
        <testcase classname="stray.test.js" name="leaves a rejection" time="0.028455047">
        </testcase>
    </testsuite>
</testsuites>
