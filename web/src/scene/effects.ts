import type { Snapshot } from "../api/snapshot";
import { flash, mix } from "../look/colours";
import { deathSymbol, symbolNames } from "../look/symbols";
import type { Ring } from "../render/rings";
import type { Stage } from "../render/stage";
import type { Stroke } from "../render/strokes";
import { recentDeaths } from "../watch/death_log";
import type { Session } from "../watch/session";
import type { Fall, Motion } from "./motion";

// Seconds of battle time at normal speed. Effects are functions of the battle's clock, so a pause freezes them.
const tracerSeconds = 0.32;
const muzzleSeconds = 0.12;
const blastSeconds = 0.7;
const fallenSeconds = 6;
const blastMetres = 4.5;
const mostTracers = 3000;
/** Past this many actors, effects are drawn smaller so that they do not bury the battle. */
const crowd = 1000;

/** Tracers, muzzle flashes, and a blast and a cross where someone dies. */
export class EffectPainter {
  /** The snapshots whose shots may still be in the air, newest first. */
  private volleys: Pick<Snapshot, "tick" | "shots">[] = [];
  /** Deaths that the frames have shown, and the log does not have yet. */
  private unlogged: Fall[] = [];

  constructor(
    private readonly session: Session,
    private readonly stage: Stage,
  ) {}

  take({ snapshot: { tick, shots }, fallen }: Motion): void {
    this.unlogged = [...this.unlogged.filter((fall) => fall.tick < tick), ...fallen];
    const oldest = tick - 2 * tracerSeconds * this.ticksPerSecond();
    this.volleys = [{ tick, shots }, ...this.volleys.filter((volley) => volley.tick < tick && volley.tick >= oldest)];
  }

  paint(motion: Motion): void {
    const size = motion.snapshot.actors.count > crowd ? 0.45 : 1;
    this.paintShots(motion.tick, size);
    const { list, lastTick } = this.session.inquiries.deaths;
    this.unlogged = this.unlogged.filter((fall) => fall.tick > lastTick).slice(-recentDeaths);
    this.paintDeaths(list.value, motion, size);
    this.paintDeaths(this.unlogged, motion, size);
  }

  /** Fast play stretches the effects, or they would fall between pictures. */
  private ticksPerSecond(): number {
    const status = this.session.status.peek();
    return this.session.battle.tick_rate * (status?.playing ? Math.max(1, status.speed / 2) : 1);
  }

  private paintShots(now: number, size: number): void {
    const { battle, cast } = this.session;
    const rate = this.ticksPerSecond();
    const tracer: Stroke = { colour: flash, opacity: 0.5, startColour: 0, startOpacity: 0.5, width: 0.4 + 1.8 * size };
    const muzzle: Ring = { colour: flash, radius: 0.9, leastPixels: 9 * size, fill: 0.5, blurred: true };
    const from: [number, number, number] = [0.5, 0.5, 0.5];
    const to: [number, number, number] = [0.5, 0.5, 0.5];
    let count = 0;
    for (const { tick, shots } of this.volleys) {
      for (let row = 0; row < shots.count && count < mostTracers; row++) {
        // A shot flies during the tick in which it is fired.
        const age = (now + 1 - (tick - shots.age[row])) / rate;
        if (age <= 0 || age >= tracerSeconds) continue;
        count++;
        const dx = shots.dx[row];
        const dy = shots.dy[row];
        const dz = shots.dz[row];
        const speed = battle.types[shots.type[row]].weapon?.shot_speed ?? Number.POSITIVE_INFINITY;
        const head = Math.min(1, (age * speed) / Math.sqrt(dx * dx + dy * dy + dz * dz + 1e-6));
        const spent = (age / tracerSeconds) ** 2;
        const tail = head * spent;
        from[0] = shots.x[row] + dx * tail;
        from[1] = shots.y[row] + dy * tail;
        from[2] = shots.z[row] + dz * tail;
        to[0] = shots.x[row] + dx * head;
        to[1] = shots.y[row] + dy * head;
        to[2] = shots.z[row] + dz * head;
        tracer.startColour = cast.teamColours[shots.team[row]];
        tracer.startOpacity = 0.8 * (1 - spent);
        tracer.opacity = 1 - spent;
        this.stage.strokes.add(from, to, tracer);
        if (age >= muzzleSeconds) continue;
        muzzle.fill = 1.4 - age / muzzleSeconds;
        this.stage.rings.add(shots.x[row], shots.y[row], shots.z[row], muzzle);
      }
    }
  }

  private paintDeaths(deaths: Fall[], { tick: now, snapshot }: Motion, size: number): void {
    const rate = this.ticksPerSecond();
    const cross = {
      colour: 0,
      symbol: symbolNames.indexOf(deathSymbol),
      pixels: 12 * size,
      opacity: 1,
      lift: 0,
      health: 1,
    };
    const blast: Ring = { colour: 0, radius: 0.5, leastPixels: 0.5, fill: 0.5, blurred: true };
    const glare: Ring = { colour: flash, radius: 0.6 * blastMetres, leastPixels: 11 * size, fill: 0.5, blurred: true };
    const darkened = this.session.cast.teamColours.map((colour) => mix(colour, 0, 0.35));
    for (let index = deaths.length - 1; index >= 0; index--) {
      const { tick, team, at } = deaths[index];
      const age = Math.max(0, now - tick) / rate;
      if (tick > snapshot.tick) continue;
      if (age > fallenSeconds) break;
      cross.colour = darkened[team];
      cross.opacity = Math.min(0.9, 2 * (1 - age / fallenSeconds));
      this.stage.badges.add(at[0], at[1], 0, cross);
      if (age > blastSeconds) continue;
      const left = 1 - age / blastSeconds;
      const spread = 1 - 0.7 * left ** 3;
      blast.colour = this.session.cast.teamColours[team];
      blast.radius = blastMetres * spread;
      blast.leastPixels = 18 * size * spread;
      blast.fill = 1.2 * left;
      this.stage.rings.add(at[0], at[1], 0, blast);
      glare.fill = 1.3 * left ** 2;
      this.stage.rings.add(at[0], at[1], 0, glare);
    }
  }
}
