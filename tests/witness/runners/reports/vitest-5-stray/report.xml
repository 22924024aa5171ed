<?xml version="1.0" encoding="UTF-8" ?>
<testsuites name="vitest tests" tests="2" failures="0" errors="1" time="0.033677747">
    <testsuite name="stray.test.js" timestamp="2026-12-31T08:20:39.289Z" hostname="localhost" tests="1" failures="0" errors="0" skipped="0" time="0.033677747">
        <testcase classname="stray.test.js" name="leaves a rejection" time="0.029187962">
        </testcase>
    </testsuite>
    <testsuite name="vitest unhandled errors" timestamp="2026-12-31T08:20:39.294Z" hostname="localhost" tests="1" failures="0" errors="1" skipped="0" time="0">
        <testcase classname="vitest unhandled errors" name="Unhandled Rejection: unhandled" time="0">
            <error message="unhandled" type="Error">
Error: unhandled
 ❯ stray.test.js:4:18

This error originated in &quot;stray.test.js&quot; test file. It doesn&apos;t mean the error was thrown inside the file itself, but while it was running.
The last test to run before this error was &quot;leaves a rejection&quot;. This means either:
- the error was thrown while Vitest was running this test, or
- the error was thrown after the test completed, and this was the most recent test at that point.
            </error>
        </testcase>
    </testsuite>
</testsuites>
