import { rmSync } from "node:fs";
import { crossroads, expect, test } from "./fixtures";

// The browser itself logs each failed request.
test.use({ allowedErrors: /^Failed to load resource|^WebSocket connection to/ });

test("the page reconnects at the same moment, and reads the battle afresh", async ({ page, folder, viewer }) => {
  folder.record();
  const server = await folder.serve();
  await viewer.open(server, 20);
  await server.stop();
  await expect(page.getByText("Reconnecting")).toBeVisible();
  await page.keyboard.press(" ");
  await expect(page.getByText("That needs the server")).toBeVisible();

  const green = "teams:\n  green: { spawns: [{ at: [300, 300], radius: 6 }], bots: { count: 3 } }";
  folder.write("crossroads.yaml", crossroads.replace("[200, 120]", "[400, 400]").replace("teams:", green));
  rmSync(folder.path("crossroads.sitrep"));
  folder.record();
  await folder.serve("", server.port);
  await expect(viewer.forces.getByRole("region", { name: "green" })).toContainText("3 alive");
  await expect(viewer.clock).toHaveText("0:20");
  await page.keyboard.press("ArrowRight");
  await expect(viewer.clock).toHaveText("0:25");
});

test("a followed battle stays where it stopped when its server comes back", async ({ page, folder, viewer }) => {
  const server = await folder.serve("crossroads.yaml");
  await page.goto(server.address);
  await page.getByLabel("Speed").selectOption("16");
  await expect.poll(viewer.tick).toBeGreaterThan(600);
  await server.stop();
  await folder.serve("", server.port);
  await expect(page.getByText("Recording", { exact: true })).toBeVisible();
  await expect(page).toHaveURL(/&t=\d/);
  await expect(viewer.button("Play")).toBeVisible();
  expect(await viewer.tick()).toBeGreaterThan(600);
});

test("a battle that went with its server is said to be gone", async ({ page, folder, viewer }) => {
  const server = await folder.serve("crossroads.yaml", 0, []);
  await page.goto(server.address);
  await expect(viewer.clock).toBeVisible();
  await server.stop();
  await folder.serve("", server.port, []);
  await expect(page.getByRole("alert")).toContainText("The server no longer has it.");
});

test("a recording that is replaced while it is watched is read afresh", async ({ page, folder, viewer }) => {
  folder.record();
  await viewer.open(await folder.serve(), 20);
  rmSync(folder.path("crossroads.sitrep"));
  folder.record("60s", "--seed", "7");
  await expect(page.getByText("seed 7")).toBeVisible();
});

test("a page that has not handled its frames is sent no more, and then gets the newest", async ({
  page,
  folder,
  viewer,
}) => {
  const server = await folder.serve("crossroads.yaml");
  const ask = async (route) => (await fetch(`${server.origin}/api/${route}`)).json();
  const { home } = await ask("server");
  // Frames wait here as they would in a busy browser's queue.
  const queue = [];
  let stalled = true;
  await page.routeWebSocket(/api\/stream/, (socket) => {
    socket.connectToServer().onMessage((message) => {
      if (stalled && typeof message !== "string") queue.push(() => socket.send(message));
      else socket.send(message);
    });
  });
  // With no token, since those who only watch must be paced too.
  await page.goto(server.origin);
  const fought = async () => (await ask(`timeline?battle=${home}`)).last_tick;
  await expect(viewer.button("Live")).toHaveAttribute("aria-pressed", "true");
  await expect(async () => {
    const [queued, before] = [queue.length, await fought()];
    await expect.poll(fought).toBeGreaterThan(before + 30);
    expect(queue.length).toBe(queued);
  }).toPass({ timeout: 60_000 });

  const newest = await fought();
  stalled = false;
  for (const deliver of queue) deliver();
  await expect.poll(viewer.tick).toBeGreaterThan(newest);
});
