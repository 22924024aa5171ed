<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="air.FlyTest" tests="9" skipped="2" failures="3" errors="0" timestamp="2026-12-30T01:20:08.902Z" hostname="localhost" time="1.701">
  <properties/>
  <testcase name="passes()" classname="air.FlyTest" time="0.192"/>
  <testcase name="passesNot()" classname="air.FlyTest" time="0.085">
    <failure message="org.opentest4j.AssertionFailedError: no" type="org.opentest4j.AssertionFailedError">org.opentest4j.AssertionFailedError: no
</failure>
  </testcase>
  <testcase name="assumes()" classname="air.FlyTest" time="0.036">
    <skipped message="org.opentest4j.TestAbortedException: Assumption failed: assumption is not true" type="org.opentest4j.TestAbortedException">org.opentest4j.TestAbortedException: Assumption failed: assumption is not true
</skipped>
  </testcase>
  <testcase name="[1] 1" classname="air.FlyTest" time="0.439"/>
  <testcase name="[2] 0" classname="air.FlyTest" time="0.06">
    <failure message="org.opentest4j.AssertionFailedError: expected: &lt;1&gt; but was: &lt;0&gt;" type="org.opentest4j.AssertionFailedError">org.opentest4j.AssertionFailedError: expected: &lt;1&gt; but was: &lt;0&gt;
</failure>
  </testcase>
  <testcase name="skips()" classname="air.FlyTest" time="0.0">
    <skipped/>
  </testcase>
  <testcase name="isRetried()" classname="air.FlyTest" time="0.058">
    <failure message="org.opentest4j.AssertionFailedError: expected: &lt;2&gt; but was: &lt;1&gt;" type="org.opentest4j.AssertionFailedError">org.opentest4j.AssertionFailedError: expected: &lt;2&gt; but was: &lt;1&gt;
</failure>
  </testcase>
  <testcase name="[1] a" classname="air.FlyTest" time="0.037"/>
  <testcase name="[2] b" classname="air.FlyTest" time="0.001"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
