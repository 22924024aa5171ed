<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="(empty)"
	tests="13"
	failures="4"
	disabled="1"
	skipped="5"
	hostname=""
	time="0"
	timestamp="2026-12-30T01:15:51"
	>
	<testcase name="passes" classname="passes" time="0.00238799" status="run">
		<system-out></system-out>
	</testcase>
	<testcase name="passes_not" classname="passes_not" time="0.00337702" status="fail">
		<failure message=""/>
		<system-out></system-out>
	</testcase>
	<testcase name="skips" classname="skips" time="0.00376014" status="notrun">
		<skipped message="SKIP_RETURN_CODE=77"/>
		<system-out></system-out>
	</testcase>
	<testcase name="skips_by_output" classname="skips_by_output" time="0.00998175" status="notrun">
		<skipped message="SKIP_REGULAR_EXPRESSION_MATCHED"/>
		<system-out>no wind
</system-out>
	</testcase>
	<testcase name="disabled" classname="disabled" time="0" status="disabled">
		<system-out>Disabled</system-out>
	</testcase>
	<testcase name="cases/1" classname="cases/1" time="0.00469869" status="run">
		<system-out></system-out>
	</testcase>
	<testcase name="cases/0" classname="cases/0" time="0.0151014" status="fail">
		<failure message=""/>
		<system-out></system-out>
	</testcase>
	<testcase name="retried" classname="retried" time="0.0112999" status="run">
		<system-out></system-out>
	</testcase>
	<testcase name="setup" classname="setup" time="0.00482438" status="fail">
		<failure message=""/>
		<system-out></system-out>
	</testcase>
	<testcase name="needs_setup" classname="needs_setup" time="0" status="notrun">
		<skipped message="Fixture dependency failed"/>
		<system-out>Failed test dependencies: setup</system-out>
	</testcase>
	<testcase name="not_built" classname="not_built" time="0" status="notrun">
		<skipped message="Unable to find executable"/>
		<system-out>Unable to find executable: no-such-program</system-out>
	</testcase>
	<testcase name="needs_file" classname="needs_file" time="0" status="notrun">
		<skipped message="Required Files Missing"/>
		<system-out>Unable to find required file: no-such-file</system-out>
	</testcase>
	<testcase name="too_slow" classname="too_slow" time="0.207658" status="fail">
		<failure message=""/>
		<system-out></system-out>
	</testcase>
</testsuite>
