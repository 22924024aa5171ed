<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="11" skipped="2" failures="5" errors="0" time="1.574" hostname="localhost" timestamp="2026-12-30T01:18:40">
<properties>
</properties>
<testcase name="passesNot()" classname="air.FlyTest" time="0.065">
<failure message="no" type="org.opentest4j.AssertionFailedError"><![CDATA[org.opentest4j.AssertionFailedError: no
]]></failure>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:air.FlyTest]/[method:passesNot()]
display-name: passesNot()
]]></system-out>
</testcase>
<testcase name="cases(int)[2]" classname="air.FlyTest" time="0.002">
<failure message="expected: &lt;1&gt; but was: &lt;0&gt;" type="org.opentest4j.AssertionFailedError"><![CDATA[org.opentest4j.AssertionFailedError: expected: <1> but was: <0>
]]></failure>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:air.FlyTest]/[test-template:cases(int)]/[test-template-invocation:#2]
display-name: [2] 0
]]></system-out>
</testcase>
<testcase name="passes()" classname="air.TeardownTest" time="0">
<failure message="tear-down" type="org.opentest4j.AssertionFailedError"><![CDATA[org.opentest4j.AssertionFailedError: tear-down
]]></failure>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:air.TeardownTest]/[method:passes()]
display-name: passes()
]]></system-out>
</testcase>
<testcase name="cases(int)[1]" classname="air.FlyTest" time="0.294">
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:air.FlyTest]/[test-template:cases(int)]/[test-template-invocation:#1]
display-name: [1] 1
]]></system-out>
</testcase>
<testcase name="goodCases(String)[1]" classname="air.FlyTest" time="0.001">
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:air.FlyTest]/[test-template:goodCases(java.lang.String)]/[test-template-invocation:#1]
display-name: [1] a
]]></system-out>
</testcase>
<testcase name="passes()" classname="air.TeardownTest$Inner" time="0.001">
<failure message="tear-down" type="org.opentest4j.AssertionFailedError"><![CDATA[org.opentest4j.AssertionFailedError: tear-down
]]></failure>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:air.TeardownTest]/[nested-class:Inner]/[method:passes()]
display-name: passes()
]]></system-out>
</testcase>
<testcase name="goodCases(String)[2]" classname="air.FlyTest" time="0">
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:air.FlyTest]/[test-template:goodCases(java.lang.String)]/[test-template-invocation:#2]
display-name: [2] b
]]></system-out>
</testcase>
<testcase name="skips()" classname="air.FlyTest" time="0">
<skipped><![CDATA[void air.FlyTest.skips() is @Disabled]]></skipped>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:air.FlyTest]/[method:skips()]
display-name: skips()
]]></system-out>
</testcase>
<testcase name="assumes()" classname="air.FlyTest" time="0.025">
<skipped><![CDATA[org.opentest4j.TestAbortedException: Assumption failed: assumption is not true
]]></skipped>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:air.FlyTest]/[method:assumes()]
display-name: assumes()
]]></system-out>
</testcase>
<testcase name="passes()" classname="air.FlyTest" time="0.287">
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:air.FlyTest]/[method:passes()]
display-name: passes()
]]></system-out>
</testcase>
<testcase name="isRetried()" classname="air.FlyTest" time="0.049">
<failure message="expected: &lt;2&gt; but was: &lt;1&gt;" type="org.opentest4j.AssertionFailedError"><![CDATA[org.opentest4j.AssertionFailedError: expected: <2> but was: <1>
]]></failure>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:air.FlyTest]/[method:isRetried()]
display-name: isRetried()
]]></system-out>
</testcase>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]
display-name: JUnit Jupiter
]]></system-out>
</testsuite>
