const assert = require("node:assert");

describe("air", () => {
  it("passes", () => {});
  it("passes not", () => assert.fail("no"));
  it.skip("skips", () => {});
  describe("cases", () => [1, 0].forEach((n) => it(`of ${n}`, () => assert.ok(n))));
  let tries = 0;
  it("is retried", function () { this.retries(1); assert.equal(++tries, 2); });
});
describe("hooked", () => {
  after(() => assert.fail("tear-down"));
  it("passes first", () => {});
  it("passes last", () => {});
  describe("inner", () => it("passes inside", () => {}));
});
