<testsuite name="nose2-junit" errors="2" failures="1" skipped="1" tests="5" time="0.001">
  <testcase timestamp="2026-12-31T09:00:39.015137" time="0.000237" classname="fly.Fly" name="test_all_cases_skip (number=1)">
    <skipped message="test skipped: no wind">no wind</skipped>
    <system-out />
    </testcase>
  <testcase timestamp="2026-12-31T09:00:39.015432" time="0.000104" classname="fly.Fly" name="test_cases [height] (number=0)">
    <failure message="test failure">Traceback (most recent call last):
  File "/project/fly.py", line 11, in test_cases
    assert number
AssertionError
</failure>
    <system-out />
    </testcase>
  <testcase timestamp="2026-12-31T09:00:39.015866" time="0.000062" classname="fly.Fly" name="test_passes">
    <system-out />
    </testcase>
  <testcase timestamp="2026-12-31T09:00:39.015959" time="0.000038" classname="fly.Teardown" name="test_passes">
    <system-out />
    </testcase>
  <testcase timestamp="1970-01-01T00:00:00" time="0.000000" classname="tearDownClass (fly" name="Teardown)">
    <error message="test failure">Traceback (most recent call last):
  File "/project/fly.py", line 21, in tearDownClass
    raise OSError("no")
OSError: no
</error>
    <system-out />
    </testcase>
  <testcase timestamp="2026-12-31T09:00:39.016201" time="0.000046" classname="hooked.Fly" name="test_passes">
    <system-out />
    </testcase>
  <testcase timestamp="1970-01-01T00:00:00" time="0.000000" classname="unittest.suite" name="tearDownModule (hooked)">
    <error message="test failure">Traceback (most recent call last):
  File "/project/hooked.py", line 5, in tearDownModule
    raise OSError("no")
OSError: no
</error>
    <system-out />
    </testcase>
  </testsuite>
