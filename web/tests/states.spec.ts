import { rmSync } from "node:fs";
import { crossroads, expect, test } from "./fixtures";

test("names with markup in them show as text", async ({ page, folder, viewer }) => {
  const markup = (word) => `<i id=x>${word}</i>`;
  folder.write(
    "crossroads.yaml",
    `${crossroads}classes: { "${markup("class")}": { weapon: rifle } }\n`
      .replace("name: Crossroads", `name: "${markup("mission")}"`)
      .replace("red:", `"${markup("team")}":`)
      .replace("team: red", `team: "${markup("team")}"`)
      .replace("Well:", `"${markup("point")}":`)
      .replace("rifleman:", `"${markup("class")}":`),
  );
  await page.goto((await folder.serve()).address);
  const card = page.getByRole("button", { name: markup("mission") });
  await expect(card).toContainText(markup("team"));
  await expect(page.locator("#x")).toHaveCount(0);
  await card.click();

  await expect(page).toHaveTitle(`${markup("mission")} · Sitrep`);
  await expect(page.getByRole("region", { name: "Score" })).toContainText(markup("team"));
  await expect(page.getByRole("region", { name: "Map" })).toContainText(markup("point"));
  await expect(viewer.forces).toContainText(markup("class"));
  await viewer.pause();
  await expect(page.locator("#x")).toHaveCount(0);
  await viewer.forces
    .getByRole("button", { name: markup("class") })
    .first()
    .click();
  await expect(viewer.inspector.getByRole("region", { name: "task", exact: true })).toContainText(markup("point"));
  await expect(page.locator("#x")).toHaveCount(0);
});

test("a faulty edit shows its diagnostics over the running battle, and a good one reloads", async ({
  page,
  folder,
  viewer,
}) => {
  await page.goto((await folder.serve("crossroads.yaml")).address);
  await expect.poll(viewer.tick).toBeGreaterThan(0);
  folder.write("crossroads.yaml", crossroads.replace("type: sniper", "type: snipre"));
  await expect(page.getByRole("alert")).toContainText(/crossroads\.yaml:\d+:\d+.*did you mean "sniper"/);
  await expect.poll(viewer.tick).toBeGreaterThan(await viewer.tick());

  folder.write("crossroads.yaml", crossroads.replace("name: Crossroads", "name: Mended"));
  await expect(page.getByRole("heading", { name: "Mended" })).toBeVisible();
  await expect(viewer.clock).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("without the token one can watch and ask, but start and branch nothing", async ({ page, folder, viewer }) => {
  folder.record();
  await page.goto((await folder.serve()).origin);
  await expect(page.getByRole("button", { name: /Crossroads/ })).toBeDisabled();
  await page.getByRole("link", { name: /Crossroads/ }).click();
  await expect(page.getByText("Watch only")).toBeVisible();
  await expect(viewer.button("Play on from here")).toBeDisabled();
  await viewer.pause();
  await viewer.slider.fill("100");
  await viewer.button("Squad 1").first().click();
  await expect(viewer.inspector.getByRole("region", { name: "task", exact: true })).toBeVisible();
});

test("an empty folder offers the samples, and lists a mission as soon as it is saved", async ({
  page,
  folder,
  viewer: _,
}) => {
  rmSync(folder.path("crossroads.yaml"));
  await page.goto((await folder.serve()).address);
  await expect(page.getByText("This folder has no missions yet.")).toBeVisible();
  await expect(page.getByRole("button", { name: /Skirmish at the ford/ })).toBeEnabled();
  folder.write("faulty.yaml", crossroads.replace("type: sniper", "type: snipre"));
  await expect(page.getByRole("button", { name: /faulty\.yaml.*snipre/ })).toBeDisabled();
});

test("a finished battle names its winner", async ({ page, folder, viewer }) => {
  folder.record("10m", "--set", "mode.score_limit=5");
  await viewer.open(await folder.serve(), 1);
  await page.keyboard.press("End");
  await expect(page.getByRole("status")).toContainText("Victory for red");
});

test("allies are grouped and win together", async ({ page, folder, viewer }) => {
  const ally = "  green: { side: 0, spawns: [{ at: [50, 20], radius: 6 }], bots: { count: 2 } }\ncapture_points:";
  folder.write(
    "crossroads.yaml",
    crossroads
      .replace("  red:", "  red:\n    side: 0")
      .replace("  blue:", "  blue:\n    side: 1")
      .replace("capture_points:", ally),
  );
  folder.record("10m", "--set", "mode.score_limit=5");
  await viewer.open(await folder.serve(), 1);
  await expect(viewer.forces.getByRole("region", { name: "Allies" }).getByRole("heading")).toHaveText([
    "Allies",
    "red",
    "green",
  ]);
  await expect(page.getByRole("button", { name: "Victory for red & green" })).toBeVisible();
});

test("without a mode the scoreboard counts the living, and a hidden panel stays hidden", async ({
  page,
  folder,
  viewer,
}) => {
  folder.write("crossroads.yaml", crossroads.replace(/^mode:.*\n/m, "").replace(/^capture_points:\n( .*\n)+/m, ""));
  folder.record("5s");
  await viewer.open(await folder.serve(), 1);
  await expect(page.getByRole("region", { name: "Score" })).toHaveText("red5 alive0:01blue4 alive");
  await page.keyboard.press("i");
  await page.reload();
  await expect(viewer.clock).toBeVisible();
  await expect(viewer.forces).toBeHidden();
});

test.describe("when a request fails", () => {
  // The browser itself logs each one.
  test.use({ allowedErrors: /^Failed to load resource|^WebSocket connection to/ });

  test("a link to a missing battle says so, and leads to the library", async ({ page, folder, viewer: _ }) => {
    await page.goto(`${(await folder.serve()).origin}/#/watch?battle=folder/gone.sitrep`);
    await expect(page.getByRole("alert")).toContainText("gone.sitrep");
    await page.getByRole("link", { name: "Go to the library" }).click();
    await expect(page.getByRole("button", { name: /Crossroads/ })).toBeVisible();
  });

  test("a dead actor's reasons give way to its story, and the kill feed leads back to them", async ({
    page,
    folder,
    viewer,
  }) => {
    folder.record("3m", "--events", "events.jsonl");
    const death = folder.events("events.jsonl").find(({ type }) => type === "death");
    await viewer.open(await folder.serve(), Math.floor(death.t) - 1, `&actor=${death.actor}`);
    const tactic = viewer.inspector.getByRole("region", { name: "tactic" });
    await expect(tactic).toBeVisible();
    await page.keyboard.press("ArrowRight");
    await expect(viewer.inspector).toContainText(new RegExp(`killed at .* by \\w+ ${death.by} of ${death.by_team}`));
    await expect(viewer.inspector).not.toContainText("health");

    await page.getByRole("list", { name: "Kill feed" }).getByRole("button").first().click();
    await expect.poll(viewer.tick).toBeLessThan(20 * death.t);
    await expect(viewer.inspector.getByRole("heading", { level: 2 })).toHaveText(`rifleman ${death.actor}`);
    await expect(tactic).toBeVisible();
  });

  test("a link to an actor or a team that never was says so", async ({ page, folder, viewer }) => {
    folder.record();
    const server = await folder.serve();
    await viewer.open(server, 5, "&actor=999");
    await expect(viewer.inspector).toContainText("no actor 999");
    await viewer.open(server, 5, "&team=7&squad=1");
    await expect(page.getByText("a team that this battle does not have")).toBeVisible();
    await expect(viewer.forces).toBeVisible();
  });
});
