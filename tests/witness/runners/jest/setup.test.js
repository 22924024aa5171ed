describe("unready", () => {
  beforeAll(() => { throw new Error("set-up"); });
  test("never runs", () => {});
});
