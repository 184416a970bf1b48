// Times the page's own script while it shows a live battle of 10,000 actors.
import { chromium } from "@playwright/test";
import { browserOptions, countFrames, serve } from "../tests/programs.js";

const targetMilliseconds = 5;
const warmingSeconds = 15;
const settlingSeconds = 2;
const timedSeconds = 10;

// With no graphics card Chromium manages a few frames a second, and each then bears the panels' work for many. So most
// scenes make every draw call with nothing in it, which leaves the script as it is and lets it run at the screen's pace.
const scenes = [
  { name: "whole map", keys: [] },
  { name: "following a squad", keys: ["n", "f"] },
  { name: "whole map, five overlays", keys: ["0", "1", "2", "3", "4", "5"] },
  { name: "whole map, with pixels", keys: ["Escape", "1", "2", "3", "4", "5"], pixels: true },
];

function instrument() {
  const calls = WebGL2RenderingContext.prototype;
  for (const name of ["drawElements", "drawElementsInstanced"]) {
    const draw = calls[name];
    calls[name] = function (mode, count, ...rest) {
      draw.call(this, mode, window.pixels ? count : 0, ...rest);
    };
  }
  const request = window.requestAnimationFrame;
  window.frameTimes = new Map();
  window.requestAnimationFrame = (callback) =>
    request((frame) => {
      const start = performance.now();
      callback(frame);
      window.frameTimes.set(frame, (window.frameTimes.get(frame) ?? 0) + performance.now() - start);
    });
}

/**
 * The mean is processor time for all script: drawing, decoding, panels, timers and messages. The 95th percentile is time
 * on the wall inside a frame's callbacks, which decode and draw.
 */
async function measure(page, devtools) {
  const read = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    const seconds = Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
    return { script: seconds.ScriptDuration, clock: seconds.Timestamp, frames: await page.evaluate("framesDrawn") };
  };
  await page.evaluate("frameTimes.clear()");
  const start = await read();
  await page.waitForTimeout(1000 * timedSeconds);
  const end = await read();
  const times = await page.evaluate("[...frameTimes.values()].sort((one, other) => one - other)");
  const frames = end.frames - start.frames;
  return {
    mean: (1000 * (end.script - start.script)) / frames,
    slow: times[Math.floor(0.95 * times.length)],
    rate: frames / (end.clock - start.clock),
  };
}

if (!process.env.SITREP_SHARED) {
  console.error("Set SITREP_SHARED to the folder that holds missions/boston-10k.yaml.");
  process.exit(2);
}
const browser = await chromium.launch(browserOptions());
const server = await serve([`${process.env.SITREP_SHARED}/missions/boston-10k.yaml`, "--threads", "1"]);
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.addInitScript(countFrames);
  await page.addInitScript(instrument);
  await page.goto(server.address);
  await page.getByRole("timer").waitFor();
  await page.waitForTimeout(1000 * warmingSeconds);

  console.log(`\nThe viewer's script on boston-10k, live. Target: a mean under ${targetMilliseconds} ms a frame.`);
  for (const { name, keys, pixels = false } of scenes) {
    for (const key of keys) await page.keyboard.press(key);
    await page.evaluate(`window.pixels = ${pixels}`);
    await page.waitForTimeout(1000 * settlingSeconds);
    const { mean, slow, rate } = await measure(page, devtools);
    const figures = `mean ${mean.toFixed(2)} ms, 95th percentile ${slow.toFixed(1)} ms, ${rate.toFixed(0)} frames/s`;
    const met = mean < targetMilliseconds;
    console.log(`  ${name.padEnd(28)}${figures}${met ? "" : "  MISSED"}`);
    if (!met) process.exitCode = 1;
  }
} finally {
  await browser.close();
  await server.stop();
}
