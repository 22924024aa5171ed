<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="9" failures="2" disabled="1" errors="0" time="0.003" timestamp="2026-12-30T01:16:38.193" name="AllTests">
  <testsuite name="Fly" tests="4" failures="1" disabled="1" skipped="1" errors="0" time="0" timestamp="2026-12-30T01:16:38.195">
    <testcase name="Passes" file="fly.cc" line="3" status="run" result="completed" time="0" timestamp="2026-12-30T01:16:38.195" classname="Fly" />
    <testcase name="PassesNot" file="fly.cc" line="4" status="run" result="completed" time="0" timestamp="2026-12-30T01:16:38.195" classname="Fly">
      <failure message="fly.cc:4&#x0A;Failed" type=""><![CDATA[fly.cc:4
Failed]]></failure>
    </testcase>
    <testcase name="Skips" file="fly.cc" line="5" status="run" result="skipped" time="0" timestamp="2026-12-30T01:16:38.195" classname="Fly">
      <skipped message="fly.cc:5&#x0A;"><![CDATA[fly.cc:5
]]></skipped>
    </testcase>
    <testcase name="DISABLED_Off" file="fly.cc" line="6" status="notrun" result="suppressed" time="0" timestamp="1970-01-01T00:00:00.000" classname="Fly" />
  </testsuite>
  <testsuite name="Teardown" tests="1" failures="0" disabled="0" skipped="0" errors="0" time="0" timestamp="2026-12-30T01:16:38.195">
    <testcase name="Passes" file="fly.cc" line="16" status="run" result="completed" time="0" timestamp="2026-12-30T01:16:38.195" classname="Teardown" />
  </testsuite>
  <testsuite name="Small/Cases" tests="4" failures="1" disabled="0" skipped="0" errors="0" time="0" timestamp="2026-12-30T01:16:38.196">
    <testcase name="IsOne/0" value_param="1" file="fly.cc" line="9" status="run" result="completed" time="0" timestamp="2026-12-30T01:16:38.196" classname="Small/Cases" />
    <testcase name="IsOne/1" value_param="0" file="fly.cc" line="9" status="run" result="completed" time="0" timestamp="2026-12-30T01:16:38.196" classname="Small/Cases">
      <failure message="fly.cc:9&#x0A;Expected equality of these values:&#x0A;  GetParam()&#x0A;    Which is: 0&#x0A;  1" type=""><![CDATA[fly.cc:9
Expected equality of these values:
  GetParam()
    Which is: 0
  1]]></failure>
    </testcase>
    <testcase name="IsAny/0" value_param="1" file="fly.cc" line="10" status="run" result="completed" time="0" timestamp="2026-12-30T01:16:38.196" classname="Small/Cases" />
    <testcase name="IsAny/1" value_param="0" file="fly.cc" line="10" status="run" result="completed" time="0" timestamp="2026-12-30T01:16:38.196" classname="Small/Cases" />
  </testsuite>
</testsuites>
