import { defineConfig } from "@playwright/test";
import { browserOptions } from "./tests/programs.js";

// The waits are long because a machine with no graphics card draws slowly. No test passes or fails by its speed.
export default defineConfig({
  testDir: "tests",
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: { viewport: { width: 1000, height: 600 }, launchOptions: browserOptions(), screenshot: "only-on-failure" },
});
