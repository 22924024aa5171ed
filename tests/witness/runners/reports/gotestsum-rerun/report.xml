<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="20" failures="7" errors="0" time="5.645801">
	<testsuite tests="20" failures="7" time="0.015000" name="example.com/air/fly" timestamp="2026-12-30T01:20:21Z">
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
		<testcase classname="example.com/air/fly" name="TestPassesNot" time="0.000000">
			<failure message="Failed" type="">=== RUN   TestPassesNot&#xA;    fly_test.go:11: no&#xA;--- FAIL: TestPassesNot (0.00s)&#xA;</failure>
		</testcase>
		<testcase classname="example.com/air/fly" name="TestCases/zero" time="0.000000">
			<failure message="Failed" type="">=== RUN   TestCases/zero&#xA;    fly_test.go:17: no&#xA;    --- FAIL: TestCases/zero (0.00s)&#xA;</failure>
		</testcase>
		<testcase classname="example.com/air/fly" name="TestCases" time="0.000000">
			<failure message="Failed" type="">=== RUN   TestCases&#xA;--- FAIL: TestCases (0.00s)&#xA;</failure>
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
		<testcase classname="example.com/air/fly" name="TestRetried" time="0.000000"></testcase>
	</testsuite>
</testsuites>