import { type ReadonlySignal, signal } from "@preact/signals";

/**
 * Runs a job whenever it is wanted, but one at a time and with a rest between runs. Wishes that pile up meanwhile make
 * one more run, so the job always catches up with the latest state. A job that throws is tried again.
 */
export class Pacer {
  private wanted = false;
  private running = false;
  private stopped = false;

  constructor(
    private readonly restMilliseconds: (jobMilliseconds: number) => number,
    private readonly job: () => Promise<void> | void,
  ) {}

  want(): void {
    this.wanted = true;
    if (!this.running) void this.run();
  }

  stop(): void {
    this.stopped = true;
  }

  private async run(): Promise<void> {
    const afterFailureMilliseconds = 2000;
    const glanceMilliseconds = 30;
    this.running = true;
    // The job must not run inside its caller, which may be an effect that would subscribe to all that it reads.
    await Promise.resolve();
    while (this.wanted && !this.stopped) {
      this.wanted = false;
      let least = 0;
      const began = performance.now();
      try {
        await this.job();
      } catch {
        this.wanted = true;
        least = afterFailureMilliseconds;
      }
      // The rest may shorten while it lasts, as when the battle is paused.
      const ended = performance.now();
      while (performance.now() - ended < Math.max(least, this.restMilliseconds(ended - began))) {
        await new Promise((resolve) => setTimeout(resolve, glanceMilliseconds));
      }
    }
    this.running = false;
  }
}

/** Follows `source`, but changes no more often than this. */
export function paced<Value>(source: ReadonlySignal<Value>, milliseconds: number): ReadonlySignal<Value> {
  const copy = signal(source.peek());
  const pacer = new Pacer(
    () => milliseconds,
    () => {
      copy.value = source.value;
    },
  );
  source.subscribe(() => pacer.want());
  return copy;
}
