import { expect, test } from "./fixtures";
import { countFrames } from "./programs.js";

const overLookout = "&view=16,112,0,60,0,0.3";

test("a live battle is watched, rewound, questioned and branched", async ({ page, folder, viewer }) => {
  await page.goto((await folder.serve("crossroads.yaml")).address);
  await expect(page.getByRole("heading", { name: "Crossroads" })).toBeVisible();
  await expect(viewer.button("Live")).toHaveAttribute("aria-pressed", "true");
  await page.getByLabel("Speed").selectOption("8");
  await expect.poll(viewer.tick).toBeGreaterThan(400);
  await viewer.pause();

  await viewer.slider.fill("40");
  await expect(viewer.clock).toHaveText("0:02");
  await expect(viewer.button("Live")).toHaveAttribute("aria-pressed", "false");

  await viewer.forces
    .getByRole("button", { name: /^rifleman/ })
    .first()
    .click();
  const task = viewer.inspector.getByRole("region", { name: "task", exact: true });
  await expect(task.getByRole("group").first()).toContainText("Well");
  await expect(task.getByRole("term").filter({ hasText: "travel" }).first()).toBeVisible();

  await viewer.button("Play on from here").click();
  await page.getByLabel("Find a setting").fill("rifle damage");
  await page.getByLabel("weapons.rifle.damage").fill("75");
  await viewer.button("Play on").click();
  await expect(page.getByText("branched at 0:02")).toBeVisible();
  await expect.poll(viewer.tick).toBeGreaterThan(40);
  await page.keyboard.press("Escape");
  await expect(viewer.forces).toContainText("weapons.rifle.damage=75");
});

test("a recording is opened from the library, scrubbed, questioned and branched", async ({ page, folder, viewer }) => {
  folder.record();
  const server = await folder.serve();
  await page.goto(server.address);
  await page.getByRole("link", { name: /crossroads\.sitrep/ }).click();
  await viewer.pause();

  const { x, y, width, height } = await viewer.slider.boundingBox();
  await page.mouse.move(x + 0.1 * width, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + (45.5 / 60) * width, y + height / 2, { steps: 4 });
  await page.mouse.up();
  await expect(viewer.clock).toHaveText("0:45");

  await viewer.open(server, 30, overLookout);
  await expect(async () => {
    await viewer.map.click();
    await expect(viewer.inspector.getByRole("heading", { level: 2 })).toHaveText(/^sniper \d+$/, { timeout: 2000 });
  }).toPass();
  const id = (await viewer.inspector.getByRole("heading", { level: 2 }).innerText()).split(" ")[1];
  const why = JSON.parse(folder.run("why", "crossroads.sitrep", "--actor", id, "--at", "30s", "--json"));
  for (const { text } of [{ text: why.summary }, ...why.sections.flatMap((section) => section.sentences)]) {
    await expect(viewer.inspector).toContainText(text);
  }

  await page.keyboard.press("b");
  await page.getByLabel("Seed").fill("7");
  await viewer.button("Play on").click();
  await expect(page.getByText("seed 7")).toBeVisible();
  await page.getByRole("link", { name: "branched at 0:30" }).click();
  await expect(page.getByText("seed 1")).toBeVisible();
  await expect(viewer.clock).toHaveText("0:30");
});

test("an address that is being followed is not written over", async ({ page, folder, viewer }) => {
  folder.record();
  await viewer.open(await folder.serve(), 5);
  await page.evaluate(() => history.pushState(null, "", "#/library"));
  await viewer.slider.fill("200");
  await expect(viewer.clock).toHaveText("0:10");
  // Timers fire in order, so this one comes after the page's own.
  await page.evaluate(() => new Promise((done) => setTimeout(done, 400)));
  await expect(page).toHaveURL(/#\/library$/);
});

test("a squad's options are ranked as `sitrep why` ranks them", async ({ folder, viewer }) => {
  folder.record();
  await viewer.open(await folder.serve(), 5, "&team=0&squad=1");
  const why = JSON.parse(folder.run("why", "crossroads.sitrep", "--squad", "red:1", "--at", "5s", "--json"));
  const { options } = why.decisions.find(({ what }) => what === "task");
  const rows = viewer.inspector.getByRole("region", { name: "task", exact: true }).getByRole("group");
  expect(options.length).toBe(2);
  await expect(rows).toContainText(options.map(({ name, score }) => name + score.toFixed(2).replace("-", "−")));
  await expect(rows.last()).toContainText(options[1].verdict);
  const [best, other] = await rows.locator("summary .bar i").all();
  expect((await best.boundingBox()).width).toBeGreaterThan((await other.boundingBox()).width);
});

test("the score and the marks are the battle's own", async ({ page, folder, viewer }) => {
  folder.record();
  const { teams } = JSON.parse(folder.run("run", "crossroads.yaml", "--for", "60s", "--json"));
  await viewer.open(await folder.serve(), 60);
  expect(teams.red.score).toBeGreaterThan(0);
  await expect(page.getByRole("region", { name: "Score" })).toContainText(`red${teams.red.score}1:00`);
  await expect(viewer.forces.getByRole("region", { name: "blue" })).toContainText(
    `${teams.blue.alive} alive · ${teams.blue.kills} kills · ${teams.blue.deaths} lost`,
  );

  const mark = page.getByRole("button", { name: /red takes Well/ }).first();
  const [time] = (await mark.getAttribute("aria-label")).split(" ");
  await mark.click();
  await expect(viewer.clock).toHaveText(time);
});

test("a copied link holds the moment, the selection and the overlays, but no token", async ({
  page,
  context,
  folder,
  viewer,
}) => {
  folder.record();
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await viewer.open(await folder.serve(), 20);
  for (const key of ["ArrowRight", "n", "2"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(/t=25&team=0&squad=1&show=tasks$/);
  await viewer.button("Copy a link to this moment").click();
  await expect(page.getByText("Copied a link to 0:25.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).not.toContain("token");

  await page.goto("about:blank");
  await page.goto(link);
  await expect(viewer.clock).toHaveText("0:25");
  await expect(viewer.button("Play")).toBeVisible();
  await expect(viewer.button("Tasks")).toHaveAttribute("aria-pressed", "true");
  await expect(viewer.inspector.getByRole("heading", { level: 2 })).toHaveText("Squad 1");
});

test("each overlay changes the picture, and a still picture is not drawn again", async ({ page, folder, viewer }) => {
  folder.record("3m", "--events", "events.jsonl");
  const death = folder.events("events.jsonl").find(({ type }) => type === "death");
  await page.addInitScript(countFrames);
  await page.addInitScript(() => {
    window.afterFrame = (canvas) => {
      window.picture = canvas.toDataURL();
    };
  });
  await viewer.open(await folder.serve(), Math.ceil(death.t) + 12, "&team=0&squad=1");
  await expect(viewer.inspector.getByRole("region", { name: "task", exact: true })).toBeVisible();
  const picture = () => page.evaluate("picture");
  const drawn = () => page.evaluate("framesDrawn");
  await expect(async () => {
    const before = await drawn();
    await page.waitForTimeout(1000);
    expect(await drawn()).toBe(before);
  }).toPass();

  const plain = await picture();
  for (const name of ["Routes", "Tasks", "Sight", "Knowledge", "Deaths"]) {
    await viewer.button(name).click();
    await expect.poll(async () => (await picture()) === plain, { message: name }).toBe(false);
    await viewer.button(name).click();
    await expect.poll(async () => (await picture()) === plain, { message: name }).toBe(true);
  }
});

test("keys steer time, and the help sheet lists them", async ({ page, folder, viewer }) => {
  folder.record();
  await viewer.open(await folder.serve(), 10);
  await page.keyboard.press(".");
  await expect.poll(viewer.tick).toBeGreaterThan(200);
  await page.keyboard.press(",");
  await expect(viewer.slider).toHaveValue("200");
  await page.keyboard.press("ArrowDown");
  await expect(page.getByLabel("Speed")).toHaveValue("0.5");
  await page.keyboard.press("End");
  await expect(viewer.clock).toHaveText("1:00");
  await page.keyboard.press(" ");
  await expect(viewer.button("Pause")).toBeVisible();
  await expect.poll(viewer.tick).toBeLessThan(1200);

  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Play or pause Space");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("the camera pans, zooms, orbits and follows", async ({ page, context, folder, viewer }) => {
  folder.record();
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await viewer.open(await folder.serve(), 5, "&view=100,60,0,200,0,0.5");
  const pose = async () => {
    await page.keyboard.press("c");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    const [x, y, , range, bearing] = link.split("view=")[1]?.split(",").map(Number) ?? [];
    return { x, y, range, bearing };
  };
  const dragRight = async (button) => {
    await page.mouse.move(300, 300);
    await page.mouse.down({ button });
    await page.mouse.move(360, 300, { steps: 2 });
    await page.mouse.up({ button });
  };
  await dragRight("left");
  await expect.poll(async () => (await pose()).x).toBeLessThan(95);
  await page.mouse.wheel(0, -300);
  await expect.poll(async () => (await pose()).range).toBeLessThan(190);
  await dragRight("right");
  await expect.poll(async () => (await pose()).bearing).toBeGreaterThan(0.3);

  await viewer.forces
    .getByRole("button", { name: /^rifleman/ })
    .first()
    .click();
  await viewer.button("Follow the selection").click();
  await viewer.slider.fill("300");
  const id = (await viewer.inspector.getByRole("heading", { level: 2 }).innerText()).split(" ")[1];
  const { actor } = JSON.parse(folder.run("why", "crossroads.sitrep", "--actor", id, "--at", "15s", "--json"));
  await expect.poll(pose).toMatchObject({ x: expect.closeTo(actor.x, 0), y: expect.closeTo(actor.y, 0) });
});

test("an operator steps, restarts and stops a live battle", async ({ page, folder, viewer }) => {
  await page.goto((await folder.serve("crossroads.yaml")).address);
  await viewer.button("Fight again from the start").waitFor();
  await viewer.pause();
  await expect(page).toHaveURL(/&t=/);
  await expect(async () => {
    const before = await viewer.tick();
    await viewer.button("Step forward").click();
    await expect(viewer.slider).toHaveValue(String(before + 1), { timeout: 5000 });
  }).toPass();

  const battle = () => page.url().match(/battle=([^&]+)/)[1];
  const first = battle();
  await viewer.button("Fight again from the start").click();
  await expect.poll(battle).not.toBe(first);
  await viewer.button("Stop the battle and keep its recording").click();
  await expect(page.getByText("Recording", { exact: true })).toBeVisible();
  await page.getByRole("link", { name: "Library" }).click();
  await expect(page.getByRole("link", { name: /Crossroads/ })).toHaveCount(2);
});
