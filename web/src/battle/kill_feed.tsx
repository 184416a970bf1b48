import { Crosshair } from "lucide-preact";
import type { Death } from "../api/protocol";
import { none, rowOf } from "../api/snapshot";
import { Glyph, TeamTag } from "../ui/marks";
import type { Desk } from "./desk";
import { useDesk } from "./desk";

const mostLines = 5;
const showSeconds = 8;
const leadInSeconds = 0.5;

/** Goes back to just before a death, with the victim selected. */
export function revisit({ session, view }: Desk, { tick, actor, at }: Death): void {
  session.pauseAt(tick - leadInSeconds * session.battle.tick_rate);
  session.select({ actor });
  view.value?.go({ x: at[0], y: at[1] });
}

export function KillFeed() {
  const desk = useDesk();
  const { battle, cast, moment, inquiries } = desk.session;
  const snapshot = moment.value;
  if (!snapshot) return null;
  const deaths = inquiries.deaths.list.value;
  const end = deaths.findLastIndex((death) => death.tick <= snapshot.tick) + 1;
  const recent = deaths
    .slice(Math.max(0, end - mostLines), end)
    .filter((death) => snapshot.tick - death.tick < showSeconds * battle.tick_rate);

  const typeOf = (actor: number | null) => {
    const row = rowOf(snapshot, actor ?? 0);
    return row === none ? deaths.findLast((death) => death.actor === actor)?.type : snapshot.actors.type[row];
  };
  const party = (actor: number | null, team: number | null, type?: number) =>
    actor === null || type === undefined ? (
      <TeamTag name={cast.teamName(team)} colour={cast.teamColour(team)} />
    ) : (
      <>
        <Glyph symbol={cast.symbols[type]} colour={cast.teamColour(team)} size={12} />
        <span class="clipped">{cast.actorName(type, actor)}</span>
      </>
    );
  return (
    <ol class="kill-feed" aria-label="Kill feed">
      {recent.map((death, index) => (
        // Keyed by place, so that a busy feed rewrites its lines and does not rebuild them.
        <li key={index}>
          <button type="button" class="glass" title="Go back to this" onClick={() => revisit(desk, death)}>
            {party(death.by, death.by_team, typeOf(death.by))}
            <Crosshair size={12} aria-label="killed" />
            {party(death.actor, death.team, death.type)}
          </button>
        </li>
      ))}
    </ol>
  );
}
