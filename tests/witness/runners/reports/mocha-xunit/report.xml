<testsuite name="Mocha Tests" tests="9" failures="0" errors="3" skipped="0" timestamp="Thu, 31 Dec 2026 08:20:44 GMT" time="0.142">
<testcase classname="air" name="passes" file="/project/fly.test.js" time="0"/>
<testcase classname="air" name="passes not" file="/project/fly.test.js" time="0.003"><failure>no
AssertionError [ERR_ASSERTION]: no
    at Context.&#x3C;anonymous&#x3E; (fly.test.js:5:33)
    at process.processImmediate (node:internal/timers:574:21)</failure></testcase>
<testcase classname="air" name="skips" file="/project/fly.test.js" time="0"><skipped/></testcase>
<testcase classname="air" name="is retried" file="/project/fly.test.js" time="0"/>
<testcase classname="air cases" name="of 1" file="/project/fly.test.js" time="0"/>
<testcase classname="air cases" name="of 0" file="/project/fly.test.js" time="0.044"><failure>The expression evaluated to a falsy value:

  assert.ok(n)

AssertionError [ERR_ASSERTION]: The expression evaluated to a falsy value:

  assert.ok(n)

    at Context.&#x3C;anonymous&#x3E; (fly.test.js:7:76)
    at process.processImmediate (node:internal/timers:574:21)</failure></testcase>
<testcase classname="hooked" name="passes first" file="/project/fly.test.js" time="0"/>
<testcase classname="hooked" name="passes last" file="/project/fly.test.js" time="0"/>
<testcase classname="hooked inner" name="passes inside" file="/project/fly.test.js" time="0"/>
<testcase classname="hooked" name="&#x22;after all&#x22; hook for &#x22;passes last&#x22;" file="/project/fly.test.js" time="0"><failure>tear-down
AssertionError [ERR_ASSERTION]: tear-down
    at Context.&#x3C;anonymous&#x3E; (fly.test.js:12:22)
    at process.processImmediate (node:internal/timers:574:21)</failure></testcase>
</testsuite>
