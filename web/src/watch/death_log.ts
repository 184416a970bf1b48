import { signal } from "@preact/signals";
import { api } from "../api/client";
import type { Death, Description } from "../api/protocol";

/** Enough for the kill feed and the blasts, and the most that the server gives. */
export const recentDeaths = 1000;
export const mostDeaths = 20_000;

/** The latest deaths up to a tick, oldest first. Going forwards it fetches only the new ones. */
export class DeathLog {
  readonly list = signal<Death[]>([]);
  private covered = { tick: -1, most: 0 };

  constructor(private readonly battle: Description) {}

  /** The last tick that the list is complete for. A live battle's record is a little behind its frames. */
  get lastTick(): number {
    return this.covered.tick;
  }

  async cover(tick: number, most: number): Promise<void> {
    const extending = most === this.covered.most && tick >= this.covered.tick;
    if (extending && tick === this.covered.tick) return;
    const from = extending ? this.covered.tick + 1 : this.battle.first_tick;
    const { deaths, last_tick } = await api.deaths(this.battle.id, from, tick, most);
    this.covered = { tick: Math.min(tick, last_tick), most };
    this.list.value = extending ? this.list.value.concat(deaths).slice(-most) : deaths;
  }
}
