import type { Death } from "../api/protocol";
import type { Snapshot } from "../api/snapshot";

const radiansPerFacing = (2 * Math.PI) / 256;
/** A glide lasts a little longer than the wait for the next frame should, so that a late one causes no halt. */
const slack = 1.2;
/** Frames further apart than this at the playing speed are a jump, not a movement. */
const longestGlideSeconds = 2.5;

export type Fall = Pick<Death, "tick" | "team" | "at">;

class Places {
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly z: Float32Array;
  readonly heading: Float32Array;

  constructor({ actors }: Snapshot) {
    this.x = new Float32Array(actors.x);
    this.y = new Float32Array(actors.y);
    this.z = new Float32Array(actors.z);
    this.heading = new Float32Array(actors.count);
    for (let row = 0; row < actors.count; row++) this.heading[row] = actors.facing[row] * radiansPerFacing;
  }
}

/** The actors on their way from where they were last drawn to where a snapshot has them. Rows are the snapshot's. */
export class Motion {
  readonly shown: Places;
  /** The battle's clock as drawn, with a fraction. */
  tick: number;
  /** Those who were in the snapshot before, and are not in this one. */
  readonly fallen: Fall[] = [];
  private readonly from: Places;
  private readonly fromTick: number;
  private readonly seconds: number = 0;
  private elapsed = 0;

  /** `ticksPerSecond` is the playing speed, or 0 while paused. */
  constructor(
    readonly snapshot: Snapshot,
    before: Motion | undefined,
    ticksPerSecond: number,
  ) {
    this.shown = new Places(snapshot);
    this.from = new Places(snapshot);
    const due = before ? (snapshot.tick - before.snapshot.tick) / ticksPerSecond : 0;
    const continuous = due > 0 && due < longestGlideSeconds;
    this.fromTick = this.tick = before && continuous ? before.tick : snapshot.tick;
    if (!before || !continuous) return;
    // A battle that cannot keep up with the chosen speed sends its frames later than they are due.
    this.seconds = slack * Math.max(due, Math.min(before.elapsed, 4 * due));
    this.startFrom(before);
  }

  /** Returns true while there is further to go. */
  advance(seconds: number): boolean {
    const resting = this.elapsed >= this.seconds;
    this.elapsed += seconds;
    if (resting) return false;
    const share = Math.min(1, this.elapsed / this.seconds);
    const { shown, from } = this;
    const { x, y, z, facing, count } = this.snapshot.actors;
    for (let row = 0; row < count; row++) {
      shown.x[row] = from.x[row] + (x[row] - from.x[row]) * share;
      shown.y[row] = from.y[row] + (y[row] - from.y[row]) * share;
      shown.z[row] = from.z[row] + (z[row] - from.z[row]) * share;
      shown.heading[row] = from.heading[row] + (facing[row] * radiansPerFacing - from.heading[row]) * share;
    }
    this.tick = this.fromTick + (this.snapshot.tick - this.fromTick) * share;
    return share < 1;
  }

  private startFrom({ shown, snapshot }: Motion): void {
    const { from } = this;
    const ids = this.snapshot.actors.id;
    const { id: oldIds, team } = snapshot.actors;
    for (let row = 0, old = 0; old < oldIds.length; old++) {
      while (row < ids.length && ids[row] < oldIds[old]) row++;
      if (row === ids.length || ids[row] !== oldIds[old]) {
        this.fallen.push({ tick: this.snapshot.tick, team: team[old], at: [shown.x[old], shown.y[old]] });
        continue;
      }
      from.x[row] = shown.x[old];
      from.y[row] = shown.y[old];
      from.z[row] = shown.z[old];
      // It turns the short way round.
      const turns = Math.round((from.heading[row] - shown.heading[old]) / (2 * Math.PI));
      from.heading[row] = shown.heading[old] + turns * 2 * Math.PI;
    }
  }
}
