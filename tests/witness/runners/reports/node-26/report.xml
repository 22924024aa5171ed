<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="passes before an exit" time="0.001986" classname="test" file="/project/exit.test.mjs"/>
	<testcase name="exit.test.mjs" time="0.602652" classname="test" file="/project/exit.test.mjs" failure="test failed">
		<failure type="testCodeFailure" message="test failed">
[Error: test failed] { code: 'ERR_TEST_FAILURE', failureType: 'testCodeFailure', cause: 'test failed', exitCode: 1, signal: null }
		</failure>
	</testcase>
	<testcase name="passes" time="0.005797" classname="test" file="/project/fly.test.mjs"/>
	<testcase name="passes not" time="0.001066" classname="test" file="/project/fly.test.mjs" failure="no">
		<failure type="testCodeFailure" message="no">
[Error [ERR_TEST_FAILURE]: no] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: no
      at TestContext.&lt;anonymous> (file:///project/fly.test.mjs:5:33)
      at Test.runInAsyncScope (node:async_hooks:226:14)
      at Test.run (node:internal/test_runner/test:1402:25)
      at Test.processPendingSubtests (node:internal/test_runner/test:974:18)
      at Test.postRun (node:internal/test_runner/test:1542:19)
      at Test.run (node:internal/test_runner/test:1467:12)
      at async startSubtestAfterBootstrap (node:internal/test_runner/harness:387:3) {
    generatedMessage: false,
    code: 'ERR_ASSERTION',
    actual: undefined,
    expected: undefined,
    operator: 'fail',
    diff: 'simple'
  }
}
		</failure>
	</testcase>
	<testcase name="skips" time="0.000227" classname="test" file="/project/fly.test.mjs">
		<skipped type="skipped" message="true"/>
	</testcase>
	<testcase name="is planned" time="0.000265" classname="test" file="/project/fly.test.mjs">
		<skipped type="todo" message="true"/>
	</testcase>
	<testsuite name="cases" time="0.019638" disabled="0" errors="0" tests="2" failures="1" skipped="0" timestamp="2026-12-31T08:20:40.972Z" hostname="localhost">
		<testcase name="of 1" time="0.005272" classname="cases" file="/project/fly.test.mjs"/>
		<testcase name="of 0" time="0.013443" classname="cases" file="/project/fly.test.mjs" failure="The expression evaluated to a falsy value:&#10;&#10;  assert.ok(n)&#10;">
			<failure type="testCodeFailure" message="The expression evaluated to a falsy value:&#10;&#10;  assert.ok(n)">
Error [ERR_TEST_FAILURE]: The expression evaluated to a falsy value:

  assert.ok(n)

    at async Promise.all (index 0) {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: The expression evaluated to a falsy value:
  
    assert.ok(n)
  
      at TestContext.&lt;anonymous> (file:///project/fly.test.mjs:8:76)
      at Test.runInAsyncScope (node:async_hooks:226:14)
      at Test.run (node:internal/test_runner/test:1402:25)
      at Suite.processPendingSubtests (node:internal/test_runner/test:974:18)
      at Test.postRun (node:internal/test_runner/test:1542:19)
      at Test.run (node:internal/test_runner/test:1467:12)
      at async Promise.all (index 0)
      at async Suite.run (node:internal/test_runner/test:1905:7)
      at async Test.processPendingSubtests (node:internal/test_runner/test:974:7) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: 0,
    expected: true,
    operator: '==',
    diff: 'simple'
  }
}
			</failure>
		</testcase>
	</testsuite>
	<testsuite name="hooked" time="0.002116" disabled="0" errors="0" tests="1" failures="0" skipped="0" timestamp="2026-12-31T08:20:41.018Z" hostname="localhost">
		<testcase name="passes first" time="0.000529" classname="hooked" file="/project/fly.test.mjs"/>
	</testsuite>
	<testsuite name="fails after its subtest" time="0.000660" disabled="0" errors="0" tests="1" failures="0" skipped="0" timestamp="2026-12-31T08:20:41.021Z" hostname="localhost">
		<testcase name="passes inside" time="0.000164" classname="fails after its subtest" file="/project/fly.test.mjs"/>
	</testsuite>
	<!-- tests 11 -->
	<!-- suites 2 -->
	<!-- pass 5 -->
	<!-- fail 4 -->
	<!-- cancelled 0 -->
	<!-- skipped 1 -->
	<!-- todo 1 -->
	<!-- duration_ms 1185.088105 -->
</testsuites>
