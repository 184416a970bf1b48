import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { serve, sitrep } from "./programs.js";

export { expect };

export const crossroads = readFileSync(new URL("crossroads.yaml", import.meta.url), "utf8");

/** A folder to serve, which starts with crossroads.yaml in it. */
class Folder {
  private readonly root = mkdtempSync(join(tmpdir(), "sitrep-web-"));
  private readonly servers = [];

  constructor() {
    mkdirSync(this.path(""));
    this.write("crossroads.yaml", crossroads);
  }

  path(name) {
    return join(this.root, "served", name);
  }

  write(name, text) {
    writeFileSync(this.path(name), text);
  }

  events(name) {
    const lines = readFileSync(this.path(name), "utf8").trim().split("\n");
    return lines.map((line) => JSON.parse(line));
  }

  run(...words) {
    return execFileSync(sitrep, words, { cwd: this.path(""), encoding: "utf8", stdio: "pipe" });
  }

  record(length = "60s", ...words) {
    this.run("run", "crossroads.yaml", "--for", length, "--record", "crossroads.sitrep", ...words);
  }

  async serve(name = "", port = 0, words = ["--state", join(this.root, "state")]) {
    const server = await serve([this.path(name), ...words], port);
    this.servers.push(server);
    return server;
  }

  async remove() {
    for (const server of this.servers) await server.stop();
    rmSync(this.root, { recursive: true });
  }
}

/** The parts of a battle's page, found as a user would find them. */
function partsOf(page) {
  const slider = page.getByRole("slider", { name: "Timeline" });
  const button = (name) => page.getByRole("button", { name, exact: true });
  return {
    slider,
    button,
    clock: page.getByRole("timer"),
    map: page.getByLabel("Battlefield"),
    forces: page.getByRole("complementary", { name: "Forces" }),
    inspector: page.getByRole("complementary", { name: "Inspector" }),
    tick: async () => Number(await slider.inputValue()),
    async pause() {
      await button("Pause").click();
      await expect(button("Play")).toBeVisible();
    },
    /** Opens a recording of the served folder as an operator, paused at that second. */
    async open(server, seconds, more = "") {
      await page.goto(server.address);
      await expect(page).not.toHaveURL(/token/);
      await page.goto(`${server.origin}/#/watch?battle=folder/crossroads.sitrep&t=${seconds}${more}`);
      await expect(slider).toHaveValue(String(20 * seconds));
      await expect(page.getByRole("timer")).toBeVisible();
    },
  };
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = new Folder();
    await use(folder);
    await folder.remove();
  },
  /** A test fails on any error in the console that this does not match. */
  allowedErrors: [/^$/, { option: true }],
  // It names the folder so that it ends first, while the servers still run.
  viewer: async ({ page, folder: _, allowedErrors }, use) => {
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.stack));
    await use(partsOf(page));
    expect(errors.filter((error) => !allowedErrors.test(error))).toEqual([]);
  },
});
