import assert from "node:assert";
import { after, describe, test } from "node:test";

test("passes", () => {});
test("passes not", () => assert.fail("no"));
test("skips", { skip: true }, () => {});
test("is planned", { todo: true }, () => {});
describe("cases", () => [1, 0].forEach((n) => test(`of ${n}`, () => assert.ok(n))));
describe("hooked", () => {
  after(() => assert.fail("tear-down"));
  test("passes first", () => {});
});
test("fails after its subtest", async (t) => {
  await t.test("passes inside", () => {});
  assert.fail("no");
});
