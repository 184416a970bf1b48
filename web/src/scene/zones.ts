import { none, type Snapshot, wholeShare } from "../api/snapshot";
import { highlight, white } from "../look/colours";
import type { Stage } from "../render/stage";
import type { Session } from "../watch/session";

/** Spawn areas, and capture rings: filled in the owner's colour, with the claimant's progress round the rim. */
export function paintZones({ battle, cast }: Session, { points }: Snapshot, { groundRings, rings }: Stage): void {
  battle.teams.forEach(({ spawns }, team) => {
    const colour = cast.teamColours[team];
    for (const { at, radius } of spawns) {
      groundRings.add(at[0], at[1], 0, { colour, radius, fill: 0.07, line: 0.6, width: 1.2, dashes: 24 });
    }
  });
  battle.points.forEach(({ at: [x, y], radius }, row) => {
    const owned = points.owner[row] !== none;
    const colour = owned ? cast.sideColour(points.owner[row]) : white;
    const width = battle.points.length > 20 ? 2.5 : 4;
    groundRings.add(x, y, 0, { colour, radius, fill: owned ? 0.22 : 0.25 });
    groundRings.add(x, y, 0, { colour: white, radius, line: 0.9, width });
    if (points.claimant[row] !== none) {
      const sweep = points.progress[row] / wholeShare;
      const progress = { colour: cast.sideColour(points.claimant[row]), radius, line: 1, width, sweep };
      groundRings.add(x, y, 0, progress);
      rings.add(x, y, 0, { ...progress, line: 0.35 });
    }
    if (points.contested[row]) {
      groundRings.add(x, y, 0, { colour: highlight, radius: radius * 1.16, line: 1, width: width - 1, dashes: 20 });
    }
  });
}
