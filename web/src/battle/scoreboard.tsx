import type { Description } from "../api/protocol";
import type { Snapshot } from "../api/snapshot";
import { tinted } from "../ui/marks";
import { percent, whole } from "../ui/wording";
import { clock } from "../watch/cast";
import { useDesk } from "./desk";

const mostSides = 4;

/** Without a mode nobody scores, and the living are what there is to count. */
function standingOf(battle: Description, { teams: table }: Snapshot, side: number): number {
  const { teams } = battle.sides[side];
  return battle.mode ? table.score[teams[0]] : teams.reduce((sum, team) => sum + table.alive[team], 0);
}

function Side({ side, snapshot }: { side: number; snapshot: Snapshot }) {
  const { battle, cast } = useDesk().session;
  const score = standingOf(battle, snapshot, side);
  const limit = battle.mode?.score_limit;
  const meaning = battle.mode ? (limit ? `of ${whole(limit)} to win` : "scored") : "alive";
  // With no limit to reach, the bars compare the sides.
  const full = limit || battle.sides.reduce((sum, _, each) => sum + standingOf(battle, snapshot, each), 0) || 1;
  return (
    <div class="side" style={tinted(cast.sideColour(side))} title={`${whole(score)} ${meaning}`}>
      <span class="clipped">{cast.sideName(side)}</span>
      <b>
        {whole(score)}
        {!battle.mode && <small> alive</small>}
      </b>
      <span class="meter">
        <i style={{ width: percent(score / full) }} />
      </span>
    </div>
  );
}

export function Scoreboard() {
  const { battle, cast, moment } = useDesk().session;
  const snapshot = moment.value;
  if (!snapshot) return <div />;
  const scoreOf = (side: number) => standingOf(battle, snapshot, side);
  const sides = [...battle.sides.keys()]
    .sort((one, other) => scoreOf(other) - scoreOf(one))
    .slice(0, mostSides)
    .sort((one, other) => one - other)
    .map((side) => <Side key={side} side={side} snapshot={snapshot} />);
  const half = Math.ceil(sides.length / 2);
  return (
    <section class="scoreboard" aria-label="Score">
      <div class="sides before">{sides.slice(0, half)}</div>
      <div class="clock">
        <b role="timer">{cast.clock(snapshot.tick)}</b>
        {battle.mode?.time_limit ? <small>of {clock(battle.mode.time_limit)}</small> : null}
      </div>
      <div class="sides">{sides.slice(half)}</div>
    </section>
  );
}
