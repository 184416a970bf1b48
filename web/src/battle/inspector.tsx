import { ArrowUpRight, History, LocateFixed, ShieldCheck, TriangleAlert, UserRoundX, Users, X } from "lucide-preact";
import type { Explanation } from "../api/protocol";
import { none, rowOf, type Snapshot, wholeShare } from "../api/snapshot";
import { Glyph, TeamTag, tinted } from "../ui/marks";
import { Loading } from "../ui/states";
import { percent } from "../ui/wording";
import { spelledTime } from "../watch/cast";
import type { Selection } from "../watch/link";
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

/** Why there is no explanation, in the server's words, which tell of an absent actor's life and death. */
function Unexplained({ refusal, subject }: { refusal: string; subject: Selection }) {
  const desk = useDesk();
  const deaths = desk.session.inquiries.deaths.list.value;
  const death = "actor" in subject && deaths.findLast((each) => each.actor === subject.actor);
  return (
    <div class="note">
      <p>{refusal}</p>
      {death && (
        <button type="button" class="button" onClick={() => revisit(desk, death)}>
          <History size={14} /> Go to its last moment
        </button>
      )}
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
  const Icon = isActor ? UserRoundX : Users;
  const health = snapshot.actors.health[row] / wholeShare;
  return (
    <header class="subject" style={tinted(colour)}>
      <span class="portrait">
        {type === undefined ? <Icon size={18} /> : <Glyph symbol={cast.symbols[type]} size={20} />}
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
  // An assignment is the earlier choice of the same task.
  const choices = decisions.filter(
    ({ what }) => what !== "assignment" || !decisions.some((each) => each.what === "task"),
  );
  return (
    <>
      {!verified && (
        <p class="note warning" role="alert">
          <TriangleAlert size={16} /> {verification}
        </p>
      )}
      <p class="summary">
        <time>At {spelledTime(tick / desk.session.battle.tick_rate)}</time> {summary}
      </p>
      <nav class="choices" aria-label="Decisions">
        {choices.map(({ what, chosen }) => (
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
  const { selection, inquiries } = useDesk().session;
  const answer = inquiries.answer.value;
  return (
    <aside class="panel inspector" aria-label="Inspector">
      <Heading />
      <div class="scroller" key={JSON.stringify(selection.value)}>
        {!answer && <Loading text="Re-running this moment" />}
        {answer?.refusal && <Unexplained refusal={answer.refusal} subject={answer.subject} />}
        {answer?.explanation && (
          <div class="reasons">
            <Reasons explanation={answer.explanation} />
          </div>
        )}
      </div>
    </aside>
  );
}
