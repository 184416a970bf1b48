import { useComputed } from "@preact/signals";
import { ArrowUpRight, History, LocateFixed, ShieldCheck, TriangleAlert, Users, X } from "lucide-preact";
import type { Explanation } from "../api/protocol";
import { none, rowOf, type Snapshot, wholeShare } from "../api/snapshot";
import { Glyph, TeamTag, tinted } from "../ui/marks";
import { Loading } from "../ui/states";
import { percent } from "../ui/wording";
import { membersOf, squadRowOf, squadSelection } from "../watch/selection";
import { commands } from "./commands";
import { anchorOf, DecisionCard } from "./decision_card";
import { useDesk } from "./desk";
import { Members } from "./forces";
import { revisit } from "./kill_feed";
import { Tool } from "./tool";
import "./inspector.css";

/** These answer the first questions, and so come before the decisions. */
const leadingTopics = ["moving", "firing"];

function Absence({ actor }: { actor: number }) {
  const desk = useDesk();
  const { cast, inquiries } = desk.session;
  const death = inquiries.deaths.list.value.findLast((each) => each.actor === actor);
  if (!death) return <p class="note">It is not on the field at this moment.</p>;
  return (
    <div class="note">
      <p>
        Killed at {cast.clock(death.tick)} by {cast.teamName(death.by_team)}.
      </p>
      <button type="button" class="button" onClick={() => revisit(desk, death)}>
        <History size={14} /> Go to its last moment
      </button>
    </div>
  );
}

function Subject({ snapshot }: { snapshot: Snapshot }) {
  const desk = useDesk();
  const { cast, selection, tracking, inquiries } = desk.session;
  const chosen = selection.value;
  if (!chosen) return null;
  const squad = squadRowOf(snapshot, chosen);
  const isActor = "actor" in chosen;
  const row = isActor ? rowOf(snapshot, chosen.actor) : none;
  const death =
    isActor && row === none ? inquiries.deaths.list.value.findLast((each) => each.actor === chosen.actor) : undefined;
  const type = row === none ? death?.type : snapshot.actors.type[row];
  const team = isActor ? (snapshot.actors.team[row] ?? death?.team ?? null) : chosen.team;
  const colour = cast.teamColour(team);
  const name = !isActor
    ? `Squad ${chosen.squad}`
    : type === undefined
      ? `Actor ${chosen.actor}`
      : cast.actorName(type, chosen.actor);
  const health = snapshot.actors.health[row] / wholeShare;
  return (
    <header class="subject" style={tinted(colour)}>
      <span class="portrait">
        {type === undefined ? <Users size={18} /> : <Glyph symbol={cast.symbols[type]} size={20} />}
      </span>
      <div>
        <h2 class="clipped">{name}</h2>
        <p>
          {team !== null && <TeamTag name={cast.teamName(team)} colour={colour} />}
          {isActor && squad !== none && (
            <button type="button" class="link" onClick={() => desk.show(squadSelection(snapshot, squad))}>
              Squad {snapshot.squads.number[squad]}
            </button>
          )}
          {row !== none && (
            <span class="meter" title={`${Math.ceil(100 * health)}% of its health`}>
              <i style={{ width: percent(health) }} />
            </span>
          )}
          {!isActor && <Members snapshot={snapshot} rows={membersOf(snapshot, squad)} />}
        </p>
      </div>
      <Tool command={commands.follow} icon={LocateFixed} pressed={tracking.value} />
      <Tool command={commands.deselect} icon={X} />
    </header>
  );
}

function Sections({ sections }: Pick<Explanation, "sections">) {
  const desk = useDesk();
  return sections.map(({ topic, heading, sentences }) => (
    <section key={topic} class="sentences" aria-label={heading}>
      <h3>{heading}</h3>
      {sentences.map(({ text, actor }, index) =>
        actor === null ? (
          <p key={index}>{text}</p>
        ) : (
          <button key={index} type="button" {...desk.actorButton(actor)}>
            {text} <ArrowUpRight size={13} />
          </button>
        ),
      )}
    </section>
  ));
}

function Reasons({ explanation }: { explanation: Explanation }) {
  const desk = useDesk();
  const { summary, sections, decisions, verified, verification, tick } = explanation;
  return (
    <>
      {!verified && (
        <p class="note warning" role="alert">
          <TriangleAlert size={16} /> {verification}
        </p>
      )}
      <p class="summary">
        <time>{desk.session.cast.clock(tick, 1)}</time> {summary}
      </p>
      <nav class="choices" aria-label="Decisions">
        {decisions.map(({ what, chosen }) => (
          <button
            key={what}
            type="button"
            class="chip"
            onClick={() => document.getElementById(anchorOf(what))?.scrollIntoView()}
          >
            {what} <b class="clipped">{chosen || "none"}</b>
          </button>
        ))}
      </nav>
      <Sections sections={sections.filter(({ topic }) => leadingTopics.includes(topic))} />
      {decisions.map((decision) => (
        <DecisionCard key={decision.what} decision={decision} />
      ))}
      <Sections sections={sections.filter(({ topic }) => !leadingTopics.includes(topic))} />
      {verified && (
        <p class="verified">
          <ShieldCheck size={14} /> {verification}
        </p>
      )}
    </>
  );
}

function Heading() {
  const snapshot = useDesk().session.moment.value;
  return snapshot ? <Subject snapshot={snapshot} /> : null;
}

export function Inspector() {
  const { moment, selection, inquiries } = useDesk().session;
  const absent = useComputed(() => {
    const [chosen, snapshot] = [selection.value, moment.value];
    return snapshot && chosen && "actor" in chosen && rowOf(snapshot, chosen.actor) === none ? chosen.actor : undefined;
  }).value;
  const { explanation, refusal } = inquiries.answer.value ?? {};
  return (
    <aside class="panel inspector" aria-label="Inspector">
      <Heading />
      <div class="scroller" key={JSON.stringify(selection.value)}>
        {absent !== undefined && <Absence actor={absent} />}
        {absent === undefined && refusal && <p class="note">{refusal}</p>}
        {absent === undefined && !refusal && !explanation && <Loading text="Re-running this moment" />}
        {explanation && (
          <div class={absent === undefined ? "reasons" : "reasons stale"}>
            <Reasons explanation={explanation} />
          </div>
        )}
      </div>
    </aside>
  );
}
