import type { Description } from "../api/protocol";
import { type Colour, coloursForTeams, unowned } from "../look/colours";
import { type SymbolName, symbolsForTypes } from "../look/symbols";

/** How one battle's teams, sides and types are named and drawn. */
export class Cast {
  readonly teamColours: Colour[];
  readonly symbols: SymbolName[];

  constructor(private readonly battle: Description) {
    this.teamColours = coloursForTeams(battle.teams.map((team) => team.name));
    this.symbols = symbolsForTypes(battle.types.map((type) => type.name));
  }

  teamColour(team: number | null): Colour {
    return this.teamColours[team ?? -1] ?? unowned;
  }

  /** That of its first team. */
  sideColour(side: number): Colour {
    return this.teamColour(this.battle.sides[side]?.teams[0] ?? null);
  }

  teamName(team: number | null): string {
    return this.battle.teams[team ?? -1]?.name ?? "nobody";
  }

  sideName(side: number): string {
    return this.battle.sides[side]?.teams.map((team) => this.teamName(team)).join(" & ") ?? "nobody";
  }

  actorName(type: number, id: number): string {
    return `${this.battle.types[type].name} ${id}`;
  }

  /** Minutes and seconds, with hours when there are any. */
  clock(tick: number, decimals = 0): string {
    return clock(tick / this.battle.tick_rate, decimals);
  }
}

/** A time as the explanations' sentences write it, such as 3m14.25s. */
export function spelledTime(seconds: number): string {
  const left = Math.round(1000 * seconds);
  const parts = { h: Math.floor(left / 3_600_000), m: Math.floor(left / 60_000) % 60, s: (left % 60_000) / 1000 };
  return Object.entries(parts).reduce((text, [unit, count]) => (count > 0 ? text + count + unit : text), "") || "0s";
}

export function clock(seconds: number, decimals = 0): string {
  const scale = 10 ** decimals;
  const cut = Math.floor(seconds * scale + 1e-6) / scale;
  const minutes = Math.floor(cut / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}`;
  return `${lead}:${(cut % 60).toFixed(decimals).padStart(decimals > 0 ? 3 + decimals : 2, "0")}`;
}
