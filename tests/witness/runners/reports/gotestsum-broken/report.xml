<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="1" failures="0" errors="1" time="1.996213">
	<testsuite tests="1" failures="0" time="0.012000" name="example.com/air/fly" timestamp="2026-12-30T01:20:17Z">
		<properties>
			<property name="go.version" value="go1.19.8 linux/amd64"></property>
		</properties>
		<testcase classname="example.com/air/fly" name="TestPasses" time="0.000000"></testcase>
	</testsuite>
</testsuites>