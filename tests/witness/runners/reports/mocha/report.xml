<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="Mocha Tests" time="0.032" tests="9" failures="3" skipped="1">
  <testsuite name="Root Suite" timestamp="2026-12-30T01:15:30" tests="0" time="0.000" failures="0">
  </testsuite>
  <testsuite name="air" timestamp="2026-12-30T01:15:30" tests="4" file="/project/fly.test.js" time="0.000" failures="1">
    <testcase name="air passes" time="0.000" classname="passes">
    </testcase>
    <testcase name="air passes not" time="0.001" classname="passes not">
      <failure message="no" type="AssertionError"><![CDATA[AssertionError [ERR_ASSERTION]: no
    at Context.<anonymous> (fly.test.js:5:33)
    at process.processImmediate (node:internal/timers:483:21)]]></failure>
    </testcase>
    <testcase name="air is retried" time="0.000" classname="is retried">
    </testcase>
  </testsuite>
  <testsuite name="cases" timestamp="2026-12-30T01:15:30" tests="2" file="/project/fly.test.js" time="0.021" failures="1">
    <testcase name="air cases of 1" time="0.000" classname="of 1">
    </testcase>
    <testcase name="air cases of 0" time="0.020" classname="of 0">
      <failure message="The expression evaluated to a falsy value:

  assert.ok(n)
" type="AssertionError"><![CDATA[AssertionError [ERR_ASSERTION]: The expression evaluated to a falsy value:

  assert.ok(n)

    at Context.<anonymous> (fly.test.js:7:76)
    at process.processImmediate (node:internal/timers:483:21)

      + expected - actual:  failed to generate Mocha diff
]]></failure>
    </testcase>
  </testsuite>
  <testsuite name="hooked" timestamp="2026-12-30T01:15:30" tests="2" file="/project/fly.test.js" time="0.000" failures="0">
    <testcase name="hooked passes first" time="0.000" classname="passes first">
    </testcase>
    <testcase name="hooked passes last" time="0.000" classname="passes last">
    </testcase>
  </testsuite>
  <testsuite name="inner" timestamp="2026-12-30T01:15:30" tests="1" file="/project/fly.test.js" time="0.001" failures="1">
    <testcase name="hooked inner passes inside" time="0.001" classname="passes inside">
    </testcase>
    <testcase name="hooked &quot;after all&quot; hook for &quot;passes last&quot;" time="0.000" classname="&quot;after all&quot; hook for &quot;passes last&quot;">
      <failure message="tear-down" type="AssertionError"><![CDATA[AssertionError [ERR_ASSERTION]: tear-down
    at Context.<anonymous> (fly.test.js:12:22)
    at process.processImmediate (node:internal/timers:483:21)]]></failure>
    </testcase>
  </testsuite>
</testsuites>