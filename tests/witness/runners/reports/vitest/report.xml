<?xml version="1.0" encoding="UTF-8" ?>
<testsuites name="vitest tests" tests="17" failures="6" errors="0" time="0.111556483">
    <testsuite name="broken.test.js" timestamp="2026-12-30T01:15:11.911Z" hostname="localhost" tests="1" failures="1" errors="0" skipped="0" time="0">
        <testcase classname="broken.test.js" name="broken.test.js" time="0">
            <failure message="on import" type="Error">
Error: on import
 ❯ broken.test.js:3:7
            </failure>
        </testcase>
    </testsuite>
    <testsuite name="fly.test.js" timestamp="2026-12-30T01:15:11.947Z" hostname="localhost" tests="12" failures="3" errors="0" skipped="2" time="0.062585745">
        <testcase classname="fly.test.js" name="passes" time="0.004430291">
        </testcase>
        <testcase classname="fly.test.js" name="passes not" time="0.02724532">
            <failure message="expected 1 to be 2 // Object.is equality" type="AssertionError">
AssertionError: expected 1 to be 2 // Object.is equality

- Expected
+ Received

- 2
+ 1

 ❯ fly.test.js:4:36
            </failure>
        </testcase>
        <testcase classname="fly.test.js" name="skips" time="0">
            <skipped/>
        </testcase>
        <testcase classname="fly.test.js" name="is planned" time="0">
            <skipped/>
        </testcase>
        <testcase classname="fly.test.js" name="cases &gt; of 1" time="0.000498435">
        </testcase>
        <testcase classname="fly.test.js" name="cases &gt; of 0" time="0.010081481">
            <failure message="expected +0 to be 1 // Object.is equality" type="AssertionError">
AssertionError: expected +0 to be 1 // Object.is equality

- Expected
+ Received

- 1
+ 0

 ❯ fly.test.js:7:69
            </failure>
        </testcase>
        <testcase classname="fly.test.js" name="good cases &gt; of 1" time="0.000190506">
        </testcase>
        <testcase classname="fly.test.js" name="good cases &gt; of 2" time="0.000193881">
        </testcase>
        <testcase classname="fly.test.js" name="same name &gt; twice" time="0.001192608">
            <failure message="expected +0 to be 1 // Object.is equality" type="AssertionError">
AssertionError: expected +0 to be 1 // Object.is equality

- Expected
+ Received

- 1
+ 0

 ❯ fly.test.js:9:73
            </failure>
        </testcase>
        <testcase classname="fly.test.js" name="same name &gt; twice" time="0.000192654">
        </testcase>
        <testcase classname="fly.test.js" name="is expected to fail" time="0.011698855">
        </testcase>
        <testcase classname="fly.test.js" name="is retried" time="0.001568387">
        </testcase>
    </testsuite>
    <testsuite name="setup.test.js" timestamp="2026-12-30T01:15:12.027Z" hostname="localhost" tests="2" failures="1" errors="0" skipped="1" time="0.020950518">
        <testcase classname="setup.test.js" name="unready &gt; never runs" time="0">
            <skipped/>
        </testcase>
        <testcase classname="setup.test.js" name="unready" time="0.010875603">
            <failure message="set-up" type="Error">
Error: set-up
 ❯ setup.test.js:4:27
            </failure>
        </testcase>
    </testsuite>
    <testsuite name="teardown.test.js" timestamp="2026-12-30T01:15:12.036Z" hostname="localhost" tests="2" failures="1" errors="0" skipped="0" time="0.02802022">
        <testcase classname="teardown.test.js" name="hooked &gt; passes first" time="0.001209134">
        </testcase>
        <testcase classname="teardown.test.js" name="hooked" time="0.026845777">
            <failure message="tear-down" type="Error">
Error: tear-down
 ❯ teardown.test.js:4:26
            </failure>
        </testcase>
    </testsuite>
</testsuites>
