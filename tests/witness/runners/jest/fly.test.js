test("passes", () => {});
test("passes not", () => expect(1).toBe(2));
test.skip("skips", () => {});
test.todo("is planned");
describe("cases", () => test.each([1, 0])("of %i", (n) => expect(n).toBe(1)));
describe("good cases", () => test.each([1, 2])("of %i", () => {}));
describe("same name", () => test.each([0, 1])("twice", (n) => expect(n).toBe(1)));
