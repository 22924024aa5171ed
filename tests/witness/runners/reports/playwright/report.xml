<testsuites id="" name="" tests="7" failures="3" skipped="1" errors="0" time="26.960849">
<testsuite name="fly.spec.js" timestamp="2026-12-30T01:25:55.357Z" hostname="" tests="7" failures="3" skipped="1" time="0.485" errors="0">
<testcase name="passes" classname="fly.spec.js" time="0.011">
</testcase>
<testcase name="passes not" classname="fly.spec.js" time="0.032">
<system-out>
<![CDATA[
[[ATTACHMENT|../../test-results/fly-passes-not/error-context.md]]
]]>
</system-out>
<rerunFailure message="expect(received).toBe(expected) // Object.is equality" type="expect.toBe" time="0.046">
<stackTrace>
<![CDATA[Error: expect(received).toBe(expected) // Object.is equality

Expected: 2
Received: 1
    at /project/fly.spec.js:4:36]]>
</stackTrace>
<system-out>
<![CDATA[
[[ATTACHMENT|../../test-results/fly-passes-not-retry1/error-context.md]]
]]>
</system-out>
</rerunFailure>
<failure message="expect(received).toBe(expected) // Object.is equality" type="expect.toBe">
<![CDATA[  fly.spec.js:4:1 › passes not ─────────────────────────────────────────────────────────────────────

    Error: expect(received).toBe(expected) // Object.is equality

    Expected: 2
    Received: 1

      2 |
      3 | test("passes", () => {});
    > 4 | test("passes not", () => expect(1).toBe(2));
        |                                    ^
      5 | test.skip("skips", () => {});
      6 | test.describe("cases", () => [1, 0].forEach((n) => test(`of ${n}`, () => expect(n).toBe(1))));
      7 | test("is retried", ({}, info) => expect(info.retry).toBe(1));
        at /project/fly.spec.js:4:36

    Error Context: ../../test-results/fly-passes-not/error-context.md

    Retry #1 ───────────────────────────────────────────────────────────────────────────────────────

    Error: expect(received).toBe(expected) // Object.is equality

    Expected: 2
    Received: 1

      2 |
      3 | test("passes", () => {});
    > 4 | test("passes not", () => expect(1).toBe(2));
        |                                    ^
      5 | test.skip("skips", () => {});
      6 | test.describe("cases", () => [1, 0].forEach((n) => test(`of ${n}`, () => expect(n).toBe(1))));
      7 | test("is retried", ({}, info) => expect(info.retry).toBe(1));
        at /project/fly.spec.js:4:36

    Error Context: ../../test-results/fly-passes-not-retry1/error-context.md
]]>
</failure>
</testcase>
<testcase name="skips" classname="fly.spec.js">
<properties>
<property name="skip" value="">
</property>
</properties>
<skipped>
</skipped>
</testcase>
<testcase name="cases › of 1" classname="fly.spec.js" time="0.033">
</testcase>
<testcase name="cases › of 0" classname="fly.spec.js" time="0.094">
<system-out>
<![CDATA[
[[ATTACHMENT|../../test-results/fly-cases-of-0/error-context.md]]
]]>
</system-out>
<rerunFailure message="expect(received).toBe(expected) // Object.is equality" type="expect.toBe" time="0.043">
<stackTrace>
<![CDATA[Error: expect(received).toBe(expected) // Object.is equality

Expected: 1
Received: 0
    at /project/fly.spec.js:6:84]]>
</stackTrace>
<system-out>
<![CDATA[
[[ATTACHMENT|../../test-results/fly-cases-of-0-retry1/error-context.md]]
]]>
</system-out>
</rerunFailure>
<failure message="expect(received).toBe(expected) // Object.is equality" type="expect.toBe">
<![CDATA[  fly.spec.js:6:52 › cases › of 0 ──────────────────────────────────────────────────────────────────

    Error: expect(received).toBe(expected) // Object.is equality

    Expected: 1
    Received: 0

      4 | test("passes not", () => expect(1).toBe(2));
      5 | test.skip("skips", () => {});
    > 6 | test.describe("cases", () => [1, 0].forEach((n) => test(`of ${n}`, () => expect(n).toBe(1))));
        |                                                                                    ^
      7 | test("is retried", ({}, info) => expect(info.retry).toBe(1));
      8 | test.describe("hooked", () => {
      9 |   test.afterAll(() => expect(1).toBe(2));
        at /project/fly.spec.js:6:84

    Error Context: ../../test-results/fly-cases-of-0/error-context.md

    Retry #1 ───────────────────────────────────────────────────────────────────────────────────────

    Error: expect(received).toBe(expected) // Object.is equality

    Expected: 1
    Received: 0

      4 | test("passes not", () => expect(1).toBe(2));
      5 | test.skip("skips", () => {});
    > 6 | test.describe("cases", () => [1, 0].forEach((n) => test(`of ${n}`, () => expect(n).toBe(1))));
        |                                                                                    ^
      7 | test("is retried", ({}, info) => expect(info.retry).toBe(1));
      8 | test.describe("hooked", () => {
      9 |   test.afterAll(() => expect(1).toBe(2));
        at /project/fly.spec.js:6:84

    Error Context: ../../test-results/fly-cases-of-0-retry1/error-context.md
]]>
</failure>
</testcase>
<testcase name="is retried" classname="fly.spec.js" time="0.068">
<flakyFailure message="expect(received).toBe(expected) // Object.is equality" type="expect.toBe" time="0.062">
<stackTrace>
<![CDATA[Error: expect(received).toBe(expected) // Object.is equality

Expected: 1
Received: 0
    at /project/fly.spec.js:7:53]]>
</stackTrace>
<system-out>
<![CDATA[
[[ATTACHMENT|../../test-results/fly-is-retried/error-context.md]]
]]>
</system-out>
</flakyFailure>
</testcase>
<testcase name="hooked › passes last" classname="fly.spec.js" time="0.087">
<system-out>
<![CDATA[
[[ATTACHMENT|../../test-results/fly-hooked-passes-last/error-context.md]]
]]>
</system-out>
<rerunFailure message="expect(received).toBe(expected) // Object.is equality" type="expect.toBe" time="0.009">
<stackTrace>
<![CDATA[Error: expect(received).toBe(expected) // Object.is equality

Expected: 2
Received: 1
    at /project/fly.spec.js:9:33]]>
</stackTrace>
<system-out>
<![CDATA[
[[ATTACHMENT|../../test-results/fly-hooked-passes-last-retry1/error-context.md]]
]]>
</system-out>
</rerunFailure>
<failure message="expect(received).toBe(expected) // Object.is equality" type="expect.toBe">
<![CDATA[  fly.spec.js:10:3 › hooked › passes last ──────────────────────────────────────────────────────────

    Error: expect(received).toBe(expected) // Object.is equality

    Expected: 2
    Received: 1

       7 | test("is retried", ({}, info) => expect(info.retry).toBe(1));
       8 | test.describe("hooked", () => {
    >  9 |   test.afterAll(() => expect(1).toBe(2));
         |                                 ^
      10 |   test("passes last", () => {});
      11 | });
      12 |
        at /project/fly.spec.js:9:33

    Error Context: ../../test-results/fly-hooked-passes-last/error-context.md

    Retry #1 ───────────────────────────────────────────────────────────────────────────────────────

    Error: expect(received).toBe(expected) // Object.is equality

    Expected: 2
    Received: 1

       7 | test("is retried", ({}, info) => expect(info.retry).toBe(1));
       8 | test.describe("hooked", () => {
    >  9 |   test.afterAll(() => expect(1).toBe(2));
         |                                 ^
      10 |   test("passes last", () => {});
      11 | });
      12 |
        at /project/fly.spec.js:9:33

    Error Context: ../../test-results/fly-hooked-passes-last-retry1/error-context.md
]]>
</failure>
</testcase>
</testsuite>
</testsuites>