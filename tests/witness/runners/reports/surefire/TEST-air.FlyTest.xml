<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" name="air.FlyTest" time="0.194" tests="9" errors="0" skipped="2" failures="3">
  
  <testcase name="passes" classname="air.FlyTest" time="0"/>
  <testcase name="passesNot" classname="air.FlyTest" time="0">
    <failure message="no" type="org.opentest4j.AssertionFailedError">org.opentest4j.AssertionFailedError: no
	at air.FlyTest.passesNot(FlyTest.java:13)
</failure>
  </testcase>
  <testcase name="assumes" classname="air.FlyTest" time="0">
    <skipped message="Assumption failed: assumption is not true" type="org.opentest4j.TestAbortedException">org.opentest4j.TestAbortedException: Assumption failed: assumption is not true
	at air.FlyTest.assumes(FlyTest.java:15)
</skipped>
  </testcase>
  <testcase name="cases{int}[1]" classname="air.FlyTest" time="0.066"/>
  <testcase name="cases{int}[2]" classname="air.FlyTest" time="0.013">
    <failure message="expected: &lt;1&gt; but was: &lt;0&gt;" type="org.opentest4j.AssertionFailedError"><![CDATA[org.opentest4j.AssertionFailedError: expected: <1> but was: <0>
	at air.FlyTest.cases(FlyTest.java:17)
]]></failure>
  </testcase>
  <testcase name="skips" classname="air.FlyTest" time="0">
    <skipped message="void air.FlyTest.skips() is @Disabled"/>
  </testcase>
  <testcase name="isRetried" classname="air.FlyTest" time="0.001">
    <failure message="expected: &lt;2&gt; but was: &lt;1&gt;" type="org.opentest4j.AssertionFailedError"><![CDATA[org.opentest4j.AssertionFailedError: expected: <2> but was: <1>
	at air.FlyTest.isRetried(FlyTest.java:16)
]]></failure>
  </testcase>
  <testcase name="goodCases{String}[1]" classname="air.FlyTest" time="0.005"/>
  <testcase name="goodCases{String}[2]" classname="air.FlyTest" time="0.002"/>
</testsuite>