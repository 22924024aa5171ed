import { test } from "vitest";

test("leaves a rejection", async () => {
  Promise.reject(new Error("unhandled"));
  await new Promise((done) => setTimeout(done, 20));
});
