import { expect, test } from "./fixtures";

// The browser itself logs each refused request.
test.use({ allowedErrors: /^Failed to load resource/ });

test("a branch that ends at once stays at that moment, with its result", async ({ page, folder, viewer }) => {
  folder.record();
  await viewer.open(await folder.serve(), 50);
  await viewer.button("Play on from here").click();
  await page.getByLabel("mode.score_limit").fill("1");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status").filter({ hasText: "Victory for red" })).toBeVisible();
  await expect(viewer.clock).toHaveText("0:50");
  await expect(viewer.button("Play on from here")).toBeDisabled();
});

test("Enter in the search only filters, and a refused value has its reason beside it", async ({
  page,
  folder,
  viewer,
}) => {
  folder.record();
  await viewer.open(await folder.serve(), 10);
  let branches = 0;
  page.on("request", (request) => request.url().endsWith("/api/branch") && branches++);
  await viewer.button("Play on from here").click();
  await page.getByLabel("Find a setting").fill("rifleman.weapon");
  await page.keyboard.press("Enter");
  const field = page.getByLabel("classes.rifleman.weapon");
  await field.fill("riffle");
  await page.getByLabel("Find a setting").fill("");
  await viewer.button("Play on").click();
  await expect(page.getByRole("alert")).toContainText('did you mean "rifle"');
  await expect(page.getByRole("dialog")).not.toContainText("--set");
  await expect(field).toHaveValue("riffle");
  await expect(field).toBeInViewport();
  expect(branches).toBe(1);
});

test("the live battle goes on behind the dialog, and closing it goes back there", async ({ page, folder, viewer }) => {
  const server = await folder.serve("crossroads.yaml");
  const ask = async (route) => (await fetch(`${server.origin}/api/${route}`)).json();
  const { home } = await ask("server");
  await page.goto(server.address);
  await expect.poll(viewer.tick).toBeGreaterThan(0);
  await viewer.button("Play on from here").click();
  await expect(page).toHaveURL(/&t=\d/);
  const held = await viewer.tick();
  await expect.poll(async () => (await ask(`timeline?battle=${home}`)).last_tick).toBeGreaterThan(held + 60);
  expect(await viewer.tick()).toBeLessThan(held + 60);
  await viewer.button("Close").click();
  await expect(viewer.button("Live")).toHaveAttribute("aria-pressed", "true");
  await expect(viewer.button("Pause")).toBeVisible();
});
