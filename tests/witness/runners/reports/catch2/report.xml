<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="fly" errors="1" failures="3" tests="10" hostname="tbd" time="0.000" timestamp="2026-12-31T09:07:00Z">
    <testcase classname="fly.global" name="passes" time="0.000" status="run"/>
    <testcase classname="fly.global" name="passes not" time="0.000" status="run">
      <failure message="false" type="CHECK">
FAILED:
  CHECK( false )
at fly.cc:5
      </failure>
      <failure message="false" type="CHECK">
FAILED:
  CHECK( false )
at fly.cc:5
      </failure>
    </testcase>
    <testcase classname="fly.global" name="throws" time="0.000" status="run">
      <error type="TEST_CASE">
FAILED:
Unknown exception
at fly.cc:6
      </error>
    </testcase>
    <testcase classname="fly.global" name="cases" time="0.000" status="run"/>
    <testcase classname="fly.global" name="cases/one" time="0.000" status="run"/>
    <testcase classname="fly.global" name="cases/zero" time="0.000" status="run">
      <failure message="false" type="CHECK">
FAILED:
  CHECK( false )
at fly.cc:7
      </failure>
    </testcase>
    <testcase classname="fly.global" name="good cases/one" time="0.000" status="run"/>
    <testcase classname="fly.global" name="good cases/two" time="0.000" status="run"/>
    <system-out/>
    <system-err/>
  </testsuite>
</testsuites>
