<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="air.TeardownTest" tests="2" skipped="0" failures="1" errors="0" timestamp="2026-12-30T01:20:10.681Z" hostname="localhost" time="0.43">
  <properties/>
  <testcase name="passes()" classname="air.TeardownTest" time="0.013"/>
  <testcase name="executionError" classname="air.TeardownTest" time="0.3">
    <failure message="org.opentest4j.AssertionFailedError: tear-down" type="org.opentest4j.AssertionFailedError">org.opentest4j.AssertionFailedError: tear-down
</failure>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
