// Times the page's own script while it shows a live battle of 10,000 actors.
import { chromium } from "@playwright/test";
import { browserOptions, countFrames, serve } from "../tests/programs.js";

const targetMilliseconds = 5;
const warmingFrames = 100;
const timedFrames = 150;

const scenes = [
  { name: "whole map", keys: [] },
  { name: "following a squad", keys: ["n", "f"] },
  { name: "whole map, all five overlays", keys: ["0", "1", "2", "3", "4", "5"] },
];

/** All script counts: drawing, decoding, the panels, timers and messages. It is processor time, not time on the wall. */
async function measure(page, devtools, frames) {
  const read = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    const seconds = Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
    return { script: seconds.ScriptDuration, clock: seconds.Timestamp, frames: await page.evaluate("framesDrawn") };
  };
  const start = await read();
  while ((await page.evaluate("framesDrawn")) < start.frames + frames) {
    if (await page.getByText(/Victory for|A draw/).isVisible()) throw new Error("The battle ended too soon.");
    await page.waitForTimeout(2000);
  }
  const end = await read();
  const drawn = end.frames - start.frames;
  return { milliseconds: (1000 * (end.script - start.script)) / drawn, rate: drawn / (end.clock - start.clock) };
}

if (!process.env.SITREP_SHARED) {
  console.error("Set SITREP_SHARED to the folder that holds missions/boston-10k.yaml.");
  process.exit(2);
}
const browser = await chromium.launch(browserOptions());
const server = await serve([`${process.env.SITREP_SHARED}/missions/boston-10k.yaml`]);
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.addInitScript(countFrames);
  await page.goto(server.address);
  await page.getByRole("timer").waitFor();
  await measure(page, devtools, warmingFrames);

  console.log(
    `\nThe viewer on boston-10k, live at 1280 × 720. Target: under ${targetMilliseconds} ms of script a frame.`,
  );
  for (const { name, keys } of scenes) {
    for (const key of keys) await page.keyboard.press(key);
    await measure(page, devtools, warmingFrames / 5);
    const { milliseconds, rate } = await measure(page, devtools, timedFrames);
    const met = milliseconds < targetMilliseconds;
    console.log(
      `  ${name.padEnd(30)}${milliseconds.toFixed(2)} ms at ${rate.toFixed(1)} frames/s  ${met ? "met" : "MISSED"}`,
    );
    if (!met) process.exitCode = 1;
  }
} finally {
  await browser.close();
  await server.stop();
}
