<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="passes" time="0.010317" classname="test"/>
	<testcase name="passes not" time="0.019878" classname="test" failure="no">
		<failure type="testCodeFailure" message="no">
[Error [ERR_TEST_FAILURE]: no] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: no
      at TestContext.&lt;anonymous> (file:///project/fly.test.mjs:5:33)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25)
      at Test.processPendingSubtests (node:internal/test_runner/test:526:18)
      at Test.postRun (node:internal/test_runner/test:889:19)
      at Test.run (node:internal/test_runner/test:835:12)
      at async Test.processPendingSubtests (node:internal/test_runner/test:526:7) {
    generatedMessage: false,
    code: 'ERR_ASSERTION',
    actual: undefined,
    expected: undefined,
    operator: 'fail'
  }
}
		</failure>
	</testcase>
	<testcase name="skips" time="0.000442" classname="test">
		<skipped type="skipped" message="true"/>
	</testcase>
	<testcase name="is planned" time="0.004406" classname="test">
		<skipped type="todo" message="true"/>
	</testcase>
	<testsuite name="cases" time="0.069515" disabled="0" errors="0" tests="2" failures="1" skipped="0" hostname="localhost">
		<testcase name="of 1" time="0.007969" classname="test"/>
		<testcase name="of 0" time="0.060908" classname="test" failure="The expression evaluated to a falsy value:  assert.ok(n)">
			<failure type="testCodeFailure" message="The expression evaluated to a falsy value:  assert.ok(n)">
Error [ERR_TEST_FAILURE]: The expression evaluated to a falsy value:

  assert.ok(n)

    at async Promise.all (index 0) {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: The expression evaluated to a falsy value:
  
    assert.ok(n)
  
      at TestContext.&lt;anonymous> (file:///project/fly.test.mjs:8:76)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25)
      at Suite.processPendingSubtests (node:internal/test_runner/test:526:18)
      at Test.postRun (node:internal/test_runner/test:889:19)
      at Test.run (node:internal/test_runner/test:835:12)
      at async Promise.all (index 0)
      at async Suite.run (node:internal/test_runner/test:1135:7)
      at async Test.processPendingSubtests (node:internal/test_runner/test:526:7) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: 0,
    expected: true,
    operator: '=='
  }
}
			</failure>
		</testcase>
	</testsuite>
	<testsuite name="hooked" time="0.011999" disabled="0" errors="0" tests="1" failures="0" skipped="0" hostname="localhost">
		<testcase name="passes first" time="0.010670" classname="test"/>
	</testsuite>
	<testsuite name="fails after its subtest" time="0.001169" disabled="0" errors="0" tests="1" failures="0" skipped="0" hostname="localhost">
		<testcase name="passes inside" time="0.000314" classname="test"/>
	</testsuite>
	<!-- tests 9 -->
	<!-- suites 2 -->
	<!-- pass 4 -->
	<!-- fail 3 -->
	<!-- cancelled 0 -->
	<!-- skipped 1 -->
	<!-- todo 1 -->
	<!-- duration_ms 1136.106364 -->
</testsuites>
