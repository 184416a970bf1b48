import type { Snapshot } from "../api/snapshot";
import { tinted } from "../ui/marks";
import { percent, whole } from "../ui/wording";
import { clock } from "../watch/cast";
import { useDesk } from "./desk";

const mostSides = 4;

function Side({ side, snapshot }: { side: number; snapshot: Snapshot }) {
  const { battle, cast } = useDesk().session;
  const { teams } = battle.sides[side];
  // Without a mode nobody scores, and the living are what there is to count.
  const alive = teams.reduce((sum, team) => sum + snapshot.teams.alive[team], 0);
  const score = battle.mode ? snapshot.teams.score[teams[0]] : alive;
  const limit = battle.mode?.score_limit;
  const meaning = battle.mode ? (limit ? `of ${whole(limit)} to win` : "scored") : "alive";
  return (
    <div class="side" style={tinted(cast.sideColour(side))} title={`${whole(score)} ${meaning}`}>
      <span class="clipped">{cast.sideName(side)}</span>
      <b>{whole(score)}</b>
      <span class="meter">
        <i style={{ width: percent(limit ? score / limit : 1) }} />
      </span>
    </div>
  );
}

export function Scoreboard() {
  const { battle, cast, moment } = useDesk().session;
  const snapshot = moment.value;
  if (!snapshot) return <div />;
  const scoreOf = (side: number) => snapshot.teams.score[battle.sides[side].teams[0]];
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
