// Finds and starts the programs that the tests and the benchmark drive.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const sitrep = process.env.SITREP_PROGRAM ?? fileURLToPath(new URL("../../build/bin/sitrep", import.meta.url));

export function browserOptions() {
  const onPath = () => execFileSync("sh", ["-c", "command -v chromium || echo chromium"], { encoding: "utf8" }).trim();
  return { executablePath: process.env.SITREP_CHROMIUM ?? onPath(), args: ["--disable-quic"] };
}

/** Runs `sitrep serve`. `address` is the printed one, and `origin` is the same without the token. */
export async function serve(words, port = 0) {
  const child = spawn(sitrep, ["serve", ...words, "--port", String(port)]);
  let errors = "";
  child.stderr.on("data", (text) => {
    errors += text;
  });
  const closed = once(child, "close");
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), closed]);
  const address = String(line).match(/http:\S+/)?.[0];
  if (!address) throw new Error(`sitrep serve printed no address.\n${errors}`);
  const stop = async () => {
    child.kill();
    await closed;
  };
  return { address, origin: new URL(address).origin, port: new URL(address).port, stop };
}

/** Runs in a page: counts its `framesDrawn`, and calls any `afterFrame` with the canvas of each. */
export function countFrames() {
  const { clear } = WebGL2RenderingContext.prototype;
  window.framesDrawn = 0;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    window.framesDrawn++;
    clear.call(this, mask);
    if (window.afterFrame) queueMicrotask(() => window.afterFrame(this.canvas));
  };
}
