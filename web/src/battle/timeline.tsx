import { useComputed, useSignal } from "@preact/signals";
import type { Mark } from "../api/protocol";
import { css } from "../look/colours";
import { tinted } from "../ui/marks";
import { percent } from "../ui/wording";
import type { Session } from "../watch/session";
import { useDesk } from "./desk";

/** Marks closer together than this share of the timeline would cover each other, so only the last is drawn. */
const markSlots = 120;
const mostRulings = 9;
const rulingSeconds = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 10_800, 43_200];

interface Span {
  first: number;
  last: number;
}

const shareOf = (tick: number, { first, last }: Span) => (tick - first) / Math.max(1, last - first);

/** A live battle's timeline grows a minute at a time, so that it does not slide under the pointer. */
function lastOnTimeline({ battle, status }: Session): number {
  const { live, last_tick = battle.first_tick } = status.value ?? {};
  if (!live) return last_tick;
  const minute = 60 * battle.tick_rate;
  const limit = (battle.mode?.time_limit || Number.POSITIVE_INFINITY) * battle.tick_rate;
  return Math.max(last_tick, Math.min(limit, minute * Math.ceil((last_tick + minute / 6) / minute)));
}

function describe({ type, team, point }: Mark, { battle, cast }: Session): string {
  if (type === "end")
    return team === null ? "The battle is drawn" : `Victory for ${cast.sideName(battle.teams[team].side)}`;
  const verb = type === "capture" ? "takes" : `${type}s`;
  return `${cast.teamName(team)} ${verb} ${battle.points[point ?? -1]?.name ?? ""}`;
}

function History(span: Span) {
  const { session } = useDesk();
  const { battle, cast } = session;
  const { marks = [], scores = [] } = session.inquiries.timeline.value ?? {};
  const best = Math.max(1, ...scores.flatMap(({ teams }) => teams));
  const slots = new Map(marks.map((mark) => [Math.round(shareOf(mark.tick, span) * markSlots), mark]));
  const seconds = (span.last - span.first) / battle.tick_rate;
  const step = battle.tick_rate * (rulingSeconds.find((each) => seconds / each <= mostRulings) ?? seconds);
  const rulings = Array.from({ length: mostRulings + 1 }, (_, index) => (Math.ceil(span.first / step) + index) * step);
  return (
    <>
      <svg class="scores" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        {battle.sides.map(({ teams: [team] }, side) => (
          <polyline
            key={side}
            stroke={css(cast.sideColour(side))}
            points={scores.map(({ tick, teams }) => `${shareOf(tick, span)},${1 - teams[team] / best}`).join(" ")}
          />
        ))}
      </svg>
      {rulings
        .filter((tick) => shareOf(tick, span) < 0.96)
        .map((tick) => (
          <span key={tick} class="ruling" style={{ left: percent(shareOf(tick, span)) }}>
            {cast.clock(tick)}
          </span>
        ))}
      {battle.branched_at !== null && (
        <div class="inherited" style={{ width: percent(shareOf(battle.branched_at, span)) }} />
      )}
      {[...slots].map(([slot, mark]) => (
        <button
          key={slot}
          type="button"
          class={`mark ${mark.type}`}
          tabIndex={-1}
          style={{ ...tinted(cast.teamColour(mark.team)), left: percent(shareOf(mark.tick, span)) }}
          aria-label={`${cast.clock(mark.tick)} ${describe(mark, session)}`}
          onClick={() => session.seek(mark.tick)}
        />
      ))}
    </>
  );
}

function Playhead(span: Span) {
  const { session } = useDesk();
  /** While the slider is held it follows the hand, not the server. */
  const held = useSignal<number | undefined>(undefined);
  const fought = session.status.value?.last_tick ?? span.first;
  const tick = held.value ?? session.moment.value?.tick ?? span.first;
  const release = () => {
    held.value = undefined;
  };
  return (
    <>
      <div class="unfought" style={{ left: percent(shareOf(fought, span)) }} />
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={session.cast.clock(tick, 1)}
        min={span.first}
        max={span.last}
        value={tick}
        onInput={({ currentTarget }) => {
          held.value = Math.min(currentTarget.valueAsNumber, fought);
          session.seek(held.value);
        }}
        onChange={release}
        onPointerUp={release}
      />
      <div class="playhead" style={{ left: percent(shareOf(tick, span)) }}>
        <span>{session.cast.clock(tick, session.playing.value ? 0 : 2)}</span>
      </div>
    </>
  );
}

export function Timeline() {
  const { session } = useDesk();
  const span = { first: session.battle.first_tick, last: useComputed(() => lastOnTimeline(session)).value };
  return (
    <div class="timeline">
      <History {...span} />
      <Playhead {...span} />
    </div>
  );
}
