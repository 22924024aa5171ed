<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="19" failures="6" errors="0" time="2.981837">
	<testsuite tests="16" failures="4" time="0.057000" name="example.com/air/fly" timestamp="2026-12-30T01:20:14Z">
		<properties>
			<property name="go.version" value="go1.19.8 linux/amd64"></property>
		</properties>
		<testcase classname="example.com/air/fly" name="TestPassesNot" time="0.000000">
			<failure message="Failed" type="">=== RUN   TestPassesNot&#xA;    fly_test.go:11: no&#xA;--- FAIL: TestPassesNot (0.00s)&#xA;</failure>
		</testcase>
		<testcase classname="example.com/air/fly" name="TestCases/zero" time="0.000000">
			<failure message="Failed" type="">=== RUN   TestCases/zero&#xA;    fly_test.go:17: no&#xA;    --- FAIL: TestCases/zero (0.00s)&#xA;</failure>
		</testcase>
		<testcase classname="example.com/air/fly" name="TestCases" time="0.000000">
			<failure message="Failed" type="">=== RUN   TestCases&#xA;--- FAIL: TestCases (0.00s)&#xA;</failure>
		</testcase>
		<testcase classname="example.com/air/fly" name="TestRetried" time="0.000000">
			<failure message="Failed" type="">=== RUN   TestRetried&#xA;    fly_test.go:39: the first try&#xA;--- FAIL: TestRetried (0.00s)&#xA;</failure>
		</testcase>
		<testcase classname="example.com/air/fly" name="TestSkips" time="0.000000">
			<skipped message="=== RUN   TestSkips&#xA;    fly_test.go:13: no wind&#xA;--- SKIP: TestSkips (0.00s)&#xA;"></skipped>
		</testcase>
		<testcase classname="example.com/air/fly" name="TestSomeCasesSkip/two" time="0.000000">
			<skipped message="=== RUN   TestSomeCasesSkip/two&#xA;    fly_test.go:27: no wind&#xA;    --- SKIP: TestSomeCasesSkip/two (0.00s)&#xA;"></skipped>
		</testcase>
		<testcase classname="example.com/air/fly" name="TestAllCasesSkip/group/one" time="0.000000">
			<skipped message="=== RUN   TestAllCasesSkip/group/one&#xA;    fly_test.go:32: no wind&#xA;        --- SKIP: TestAllCasesSkip/group/one (0.00s)&#xA;"></skipped>
		</testcase>
		<testcase classname="example.com/air/fly" name="TestPasses" time="0.000000"></testcase>
		<testcase classname="example.com/air/fly" name="TestCases/one" time="0.000000"></testcase>
		<testcase classname="example.com/air/fly" name="TestGoodCases/one" time="0.000000"></testcase>
		<testcase classname="example.com/air/fly" name="TestGoodCases/two" time="0.000000"></testcase>
		<testcase classname="example.com/air/fly" name="TestGoodCases" time="0.000000"></testcase>
		<testcase classname="example.com/air/fly" name="TestSomeCasesSkip/one" time="0.000000"></testcase>
		<testcase classname="example.com/air/fly" name="TestSomeCasesSkip" time="0.000000"></testcase>
		<testcase classname="example.com/air/fly" name="TestAllCasesSkip/group" time="0.000000"></testcase>
		<testcase classname="example.com/air/fly" name="TestAllCasesSkip" time="0.000000"></testcase>
	</testsuite>
	<testsuite tests="2" failures="1" time="0.012000" name="example.com/air/leak" timestamp="2026-12-30T01:20:14Z">
		<properties>
			<property name="go.version" value="go1.19.8 linux/amd64"></property>
		</properties>
		<testcase classname="example.com/air/leak" name="TestExits" time="-0.000000">
			<failure message="Failed" type="">=== RUN   TestExits&#xA;</failure>
		</testcase>
		<testcase classname="example.com/air/leak" name="TestPasses" time="0.000000"></testcase>
	</testsuite>
	<testsuite tests="1" failures="0" time="0.032000" name="example.com/air/teardown" timestamp="2026-12-30T01:20:14Z">
		<properties>
			<property name="go.version" value="go1.19.8 linux/amd64"></property>
		</properties>
		<testcase classname="" name="TestMain" time="0.000000">
			<failure message="Failed" type="">PASS&#xA;FAIL&#x9;example.com/air/teardown&#x9;0.017s&#xA;</failure>
		</testcase>
		<testcase classname="example.com/air/teardown" name="TestPasses" time="0.000000"></testcase>
	</testsuite>
</testsuites>