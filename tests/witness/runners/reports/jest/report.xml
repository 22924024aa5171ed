<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="jest tests" tests="12" failures="4" errors="0" time="5.752">
  <testsuite name="undefined" errors="0" failures="3" skipped="1" timestamp="2026-12-30T01:23:02" time="2.497" tests="9">
    <testcase classname=" passes" name=" passes" time="0.022">
    </testcase>
    <testcase classname=" passes not" name=" passes not" time="0.02">
      <failure>Error: expect(received).toBe(expected) // Object.is equality

Expected: 2
Received: 1
    at Object.toBe (/project/fly.test.js:2:36)
    at Promise.finally.completed (/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)
    at new Promise (&lt;anonymous&gt;)
    at callAsyncCircusFn (/node_modules/jest-circus/build/jestAdapterInit.js:1774:10)
    at _callCircusTest (/node_modules/jest-circus/build/jestAdapterInit.js:1167:40)
    at _runTestInContext (/node_modules/jest-circus/build/jestAdapterInit.js:1103:3)
    at runTestWithContext (/node_modules/jest-circus/build/jestAdapterInit.js:996:5)
    at _runTestsForDescribeBlockOnce (/node_modules/jest-circus/build/jestAdapterInit.js:1008:11)
    at _runTestsForDescribeBlock (/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at run (/node_modules/jest-circus/build/jestAdapterInit.js:789:3)
    at runAndTransformResultsToJestFormat (/node_modules/jest-circus/build/jestAdapterInit.js:2300:21)
    at jestAdapter (/node_modules/jest-circus/build/runner.js:111:19)
    at runTestInternal (/node_modules/jest-runner/build/index.js:247:16)
    at runTest (/node_modules/jest-runner/build/index.js:315:7)</failure>
    </testcase>
    <testcase classname=" skips" name=" skips" time="0">
      <skipped/>
    </testcase>
    <testcase classname=" is planned" name=" is planned" time="0">
    </testcase>
    <testcase classname="cases of 1" name="cases of 1" time="0.016">
    </testcase>
    <testcase classname="cases of 0" name="cases of 0" time="0.002">
      <failure>Error: expect(received).toBe(expected) // Object.is equality

Expected: 1
Received: 0
    at toBe (/project/fly.test.js:5:69)
    at Object.&lt;anonymous&gt; (/node_modules/jest-each/build/index.js:80:140)
    at Promise.finally.completed (/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)
    at new Promise (&lt;anonymous&gt;)
    at callAsyncCircusFn (/node_modules/jest-circus/build/jestAdapterInit.js:1774:10)
    at _callCircusTest (/node_modules/jest-circus/build/jestAdapterInit.js:1167:40)
    at _runTestInContext (/node_modules/jest-circus/build/jestAdapterInit.js:1103:3)
    at runTestWithContext (/node_modules/jest-circus/build/jestAdapterInit.js:996:5)
    at _runTestsForDescribeBlockOnce (/node_modules/jest-circus/build/jestAdapterInit.js:1008:11)
    at _runTestsForDescribeBlock (/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at _runTestsForDescribeBlockOnce (/node_modules/jest-circus/build/jestAdapterInit.js:1003:11)
    at _runTestsForDescribeBlock (/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at run (/node_modules/jest-circus/build/jestAdapterInit.js:789:3)
    at runAndTransformResultsToJestFormat (/node_modules/jest-circus/build/jestAdapterInit.js:2300:21)
    at jestAdapter (/node_modules/jest-circus/build/runner.js:111:19)
    at runTestInternal (/node_modules/jest-runner/build/index.js:247:16)
    at runTest (/node_modules/jest-runner/build/index.js:315:7)</failure>
    </testcase>
    <testcase classname="good cases of 1" name="good cases of 1" time="0.008">
    </testcase>
    <testcase classname="good cases of 2" name="good cases of 2" time="0.001">
    </testcase>
    <testcase classname="same name twice" name="same name twice" time="0.022">
      <failure>Error: expect(received).toBe(expected) // Object.is equality

Expected: 1
Received: 0
    at toBe (/project/fly.test.js:7:73)
    at Object.&lt;anonymous&gt; (/node_modules/jest-each/build/index.js:80:140)
    at Promise.finally.completed (/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)
    at new Promise (&lt;anonymous&gt;)
    at callAsyncCircusFn (/node_modules/jest-circus/build/jestAdapterInit.js:1774:10)
    at _callCircusTest (/node_modules/jest-circus/build/jestAdapterInit.js:1167:40)
    at _runTestInContext (/node_modules/jest-circus/build/jestAdapterInit.js:1103:3)
    at runTestWithContext (/node_modules/jest-circus/build/jestAdapterInit.js:996:5)
    at _runTestsForDescribeBlockOnce (/node_modules/jest-circus/build/jestAdapterInit.js:1008:11)
    at _runTestsForDescribeBlock (/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at _runTestsForDescribeBlockOnce (/node_modules/jest-circus/build/jestAdapterInit.js:1003:11)
    at _runTestsForDescribeBlock (/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at run (/node_modules/jest-circus/build/jestAdapterInit.js:789:3)
    at runAndTransformResultsToJestFormat (/node_modules/jest-circus/build/jestAdapterInit.js:2300:21)
    at jestAdapter (/node_modules/jest-circus/build/runner.js:111:19)
    at runTestInternal (/node_modules/jest-runner/build/index.js:247:16)
    at runTest (/node_modules/jest-runner/build/index.js:315:7)</failure>
    </testcase>
    <testcase classname="same name twice" name="same name twice" time="0.019">
    </testcase>
  </testsuite>
  <testsuite name="hooked" errors="0" failures="0" skipped="0" timestamp="2026-12-30T01:23:05" time="0.545" tests="1">
    <testcase classname="hooked passes first" name="hooked passes first" time="0.024">
    </testcase>
    <testcase classname=" Test execution failure: could be caused by test hooks like &apos;afterAll&apos;." name=" Test execution failure: could be caused by test hooks like &apos;afterAll&apos;." time="0">
      <failure>{&quot;message&quot;:&quot;&quot;,&quot;stack&quot;:&quot;Error: tear-down\n    at Object.&lt;anonymous&gt; (/project/teardown.test.js:2:26)\n    at Promise.finally.completed (/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)\n    at new Promise (&lt;anonymous&gt;)\n    at callAsyncCircusFn (/node_modules/jest-circus/build/jestAdapterInit.js:1774:10)\n    at _callCircusHook (/node_modules/jest-circus/build/jestAdapterInit.js:1136:40)\n    at _runTestsForDescribeBlockOnce (/node_modules/jest-circus/build/jestAdapterInit.js:1039:7)\n    at _runTestsForDescribeBlock (/node_modules/jest-circus/build/jestAdapterInit.js:824:5)\n    at _runTestsForDescribeBlockOnce (/node_modules/jest-circus/build/jestAdapterInit.js:1003:11)\n    at _runTestsForDescribeBlock (/node_modules/jest-circus/build/jestAdapterInit.js:824:5)\n    at run (/node_modules/jest-circus/build/jestAdapterInit.js:789:3)\n    at runAndTransformResultsToJestFormat (/node_modules/jest-circus/build/jestAdapterInit.js:2300:21)\n    at jestAdapter (/node_modules/jest-circus/build/runner.js:111:19)\n    at runTestInternal (/node_modules/jest-runner/build/index.js:247:16)\n    at runTest (/node_modules/jest-runner/build/index.js:315:7)&quot;}</failure>
    </testcase>
  </testsuite>
  <testsuite name="unready" errors="0" failures="1" skipped="0" timestamp="2026-12-30T01:23:05" time="0.472" tests="1">
    <testcase classname="unready never runs" name="unready never runs" time="0.013">
      <failure>Error: set-up
    at Object.&lt;anonymous&gt; (/project/setup.test.js:2:27)
    at Promise.finally.completed (/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)
    at new Promise (&lt;anonymous&gt;)
    at callAsyncCircusFn (/node_modules/jest-circus/build/jestAdapterInit.js:1774:10)
    at _callCircusHook (/node_modules/jest-circus/build/jestAdapterInit.js:1136:40)
    at _runTestsForDescribeBlockOnce (/node_modules/jest-circus/build/jestAdapterInit.js:941:7)
    at _runTestsForDescribeBlock (/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at _runTestsForDescribeBlockOnce (/node_modules/jest-circus/build/jestAdapterInit.js:1003:11)
    at _runTestsForDescribeBlock (/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at run (/node_modules/jest-circus/build/jestAdapterInit.js:789:3)
    at runAndTransformResultsToJestFormat (/node_modules/jest-circus/build/jestAdapterInit.js:2300:21)
    at jestAdapter (/node_modules/jest-circus/build/runner.js:111:19)
    at runTestInternal (/node_modules/jest-runner/build/index.js:247:16)
    at runTest (/node_modules/jest-runner/build/index.js:315:7)</failure>
    </testcase>
  </testsuite>
  <testsuite name="undefined" errors="0" failures="0" skipped="0" timestamp="2026-12-30T01:23:06" time="0.486" tests="1">
    <testcase classname=" is retried" name=" is retried" time="0.002">
    </testcase>
  </testsuite>
</testsuites>