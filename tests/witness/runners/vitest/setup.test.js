import { beforeAll, describe, test } from "vitest";

describe("unready", () => {
  beforeAll(() => { throw new Error("set-up"); });
  test("never runs", () => {});
});
