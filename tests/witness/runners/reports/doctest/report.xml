<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="./fly" errors="1" failures="3" tests="8" time="0.000128" timestamp="2026-12-31T09:00:47Z" doctest_version="2.4.9">
    <testcase classname="fly.cc" name="passes" time="0" status="run"/>
    <testcase classname="fly.cc" name="passes not" time="0.000128" status="run">
      <failure message="false" type="CHECK">
fly.cc:5:
CHECK( false ) is NOT correct!
  values: CHECK( false )

      </failure>
      <failure message="false" type="CHECK">
fly.cc:5:
CHECK( false ) is NOT correct!
  values: CHECK( false )

      </failure>
    </testcase>
    <testcase classname="fly.cc" name="throws" time="0" status="run">
      <error message="exception">
        unknown exception
      </error>
    </testcase>
    <testcase classname="fly.cc" name="cases/one" time="0" status="run"/>
    <testcase classname="fly.cc" name="cases/zero" time="0" status="run">
      <failure message="false" type="CHECK">
fly.cc:7:
CHECK( false ) is NOT correct!
  values: CHECK( false )

      </failure>
    </testcase>
    <testcase classname="fly.cc" name="good cases/one" time="0" status="run"/>
    <testcase classname="fly.cc" name="good cases/two" time="0" status="run"/>
    <testcase classname="fly.cc" name="should fail" time="0" status="run"/>
  </testsuite>
</testsuites>
