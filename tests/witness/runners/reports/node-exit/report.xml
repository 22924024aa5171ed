<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="passes before an exit" time="0.008357" classname="test"/>
	<testcase name="/project/exit.test.mjs" time="0.845157" classname="test" failure="test failed">
		<failure type="testCodeFailure" message="test failed">
[Error: test failed] { code: 'ERR_TEST_FAILURE', failureType: 'testCodeFailure', cause: 'test failed', exitCode: 1, signal: null }
		</failure>
	</testcase>
	<!-- tests 2 -->
	<!-- suites 0 -->
	<!-- pass 1 -->
	<!-- fail 1 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 882.882066 -->
</testsuites>
