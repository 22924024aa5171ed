import { afterAll, describe, test } from "vitest";

describe("hooked", () => {
  afterAll(() => { throw new Error("tear-down"); });
  test("passes first", () => {});
});
