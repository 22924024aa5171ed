throw new Error("on import");
test("is never loaded", () => {});
