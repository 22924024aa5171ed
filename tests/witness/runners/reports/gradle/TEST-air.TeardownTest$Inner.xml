<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="air.TeardownTest$Inner" tests="1" skipped="0" failures="0" errors="0" timestamp="2026-12-30T01:20:10.729Z" hostname="localhost" time="0.062">
  <properties/>
  <testcase name="passes()" classname="air.TeardownTest$Inner" time="0.04"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
