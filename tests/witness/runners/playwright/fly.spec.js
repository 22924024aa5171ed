const { expect, test } = require("@playwright/test");

test("passes", () => {});
test("passes not", () => expect(1).toBe(2));
test.skip("skips", () => {});
test.describe("cases", () => [1, 0].forEach((n) => test(`of ${n}`, () => expect(n).toBe(1))));
test("is retried", ({}, info) => expect(info.retry).toBe(1));
test.describe("hooked", () => {
  test.afterAll(() => expect(1).toBe(2));
  test("passes last", () => {});
});
