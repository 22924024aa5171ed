<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
	<testsuite name="fly.Fly-20261231090038" tests="2" file="fly.py" time="0.001" timestamp="2026-12-31T09:00:38" failures="1" errors="0" skipped="0">
		<testcase classname="fly.Fly" name="test_passes" time="0.000" timestamp="2026-12-31T09:00:38" file="fly.py" line="5"/>
		<testcase classname="fly.Fly" name="test_cases [height] (number=0)" time="0.001" timestamp="2026-12-31T09:00:38" file="fly.py" line="8">
			<failure type="AssertionError" message=""><![CDATA[Traceback (most recent call last):
  File "/project/fly.py", line 11, in test_cases
    assert number
AssertionError
]]></failure>
		</testcase>
	</testsuite>
	<testsuite name="fly.Teardown-20261231090038" tests="1" file="fly.py" time="0.000" timestamp="2026-12-31T09:00:38" failures="0" errors="0" skipped="0">
		<testcase classname="fly.Teardown" name="test_passes" time="0.000" timestamp="2026-12-31T09:00:38" file="fly.py" line="23"/>
	</testsuite>
	<testsuite name="hooked.Fly-20261231090038" tests="1" file="hooked.py" time="0.000" timestamp="2026-12-31T09:00:38" failures="0" errors="0" skipped="0">
		<testcase classname="hooked.Fly" name="test_passes" time="0.000" timestamp="2026-12-31T09:00:38" file="hooked.py" line="9"/>
	</testsuite>
	<testsuite name="unittest.suite._ErrorHolder-20261231090038" tests="2" file="unittest/suite.py" time="0.000" timestamp="0001-01-01T00:00:00" failures="0" errors="2" skipped="0">
		<testcase classname="" name="tearDownClass (fly.Teardown)" time="0.000" timestamp="0001-01-01T00:00:00" file="fly.py" line="23">
			<error type="OSError" message="no"><![CDATA[Traceback (most recent call last):
  File "/project/fly.py", line 21, in tearDownClass
    raise OSError("no")
OSError: no
]]></error>
		</testcase>
		<testcase classname="" name="tearDownModule (hooked)" time="0.000" timestamp="0001-01-01T00:00:00" file="hooked.py" line="9">
			<error type="OSError" message="no"><![CDATA[Traceback (most recent call last):
  File "/project/hooked.py", line 5, in tearDownModule
    raise OSError("no")
OSError: no
]]></error>
		</testcase>
	</testsuite>
	<testsuite name="unittest.case._SubTest-20261231090038" tests="1" file="unittest/case.py" time="0.004" timestamp="2026-12-31T09:00:38" failures="0" errors="0" skipped="1">
		<testcase classname="fly.Fly" name="test_all_cases_skip (number=1)" time="0.004" timestamp="2026-12-31T09:00:38" file="fly.py" line="13">
			<skipped type="skip" message="no wind"/>
		</testcase>
	</testsuite>
</testsuites>
