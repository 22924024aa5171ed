jest.retryTimes(1);
let tries = 0;
test("is retried", () => expect(++tries).toBe(2));
