import { test } from "node:test";

test("passes before an exit", () => {});
process.on("exit", () => { process.exitCode = 1; });
