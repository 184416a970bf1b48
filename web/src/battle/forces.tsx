import { useSignal } from "@preact/signals";
import { ArrowRight, MousePointerClick, Search } from "lucide-preact";
import { none, type Snapshot } from "../api/snapshot";
import { Glyph, TeamTag, tinted } from "../ui/marks";
import { whole } from "../ui/wording";
import { membersOf, squadSelection } from "../watch/selection";
import { useDesk } from "./desk";
import "./panel.css";

const squadsAtFirst = 8;
const moreSquads = 30;
const mostInRow = 12;
const mostPoints = 12;

export function Members({ snapshot, rows }: { snapshot: Snapshot; rows: number[] }) {
  const desk = useDesk();
  const { cast } = desk.session;
  const { id, type, team } = snapshot.actors;
  return (
    <span class="members">
      {rows.slice(0, mostInRow).map((row) => {
        const name = cast.actorName(type[row], id[row]);
        return (
          <button key={id[row]} type="button" aria-label={name} title={name} {...desk.actorButton(id[row])}>
            <Glyph symbol={cast.symbols[type[row]]} colour={cast.teamColours[team[row]]} size={13} />
          </button>
        );
      })}
      {rows.length > mostInRow && <small>+{whole(rows.length - mostInRow)}</small>}
    </span>
  );
}

function Team({ team, snapshot }: { team: number; snapshot: Snapshot }) {
  const desk = useDesk();
  const { battle, cast } = desk.session;
  const listed = useSignal(squadsAtFirst);
  const { actors, squads, teams } = snapshot;
  const own = [...squads.team.keys()].filter((row) => squads.team[row] === team);
  const loners: number[] = [];
  for (let row = actors.squad.indexOf(none); row >= 0; row = actors.squad.indexOf(none, row + 1)) {
    if (actors.team[row] === team) loners.push(row);
  }
  return (
    <section class="team" aria-label={cast.teamName(team)}>
      <header>
        <h3>
          <TeamTag name={cast.teamName(team)} colour={cast.teamColours[team]} />
        </h3>
        <p>
          <b>{whole(teams.alive[team])}</b> alive · <b>{whole(teams.kills[team])}</b> kills ·{" "}
          <b>{whole(teams.deaths[team])}</b> lost
        </p>
      </header>
      {own.slice(0, listed.value).map((row) => (
        <div key={row} class="squad">
          <button type="button" class="link" onClick={() => desk.show(squadSelection(snapshot, row))}>
            Squad {squads.number[row]}
          </button>
          <Members snapshot={snapshot} rows={membersOf(snapshot, row)} />
          {squads.task[row] !== none && (
            <span class="task">
              <ArrowRight size={12} aria-label="sent to" />
              <span class="clipped">{battle.points[squads.task[row]].name}</span>
            </span>
          )}
        </div>
      ))}
      {loners.length > 0 && (
        <div class="squad">
          <small>No squad</small>
          <Members snapshot={snapshot} rows={loners} />
        </div>
      )}
      {own.length > listed.value && (
        <button
          type="button"
          class="link more"
          onClick={() => {
            listed.value += moreSquads;
          }}
        >
          {whole(own.length - listed.value)} more
        </button>
      )}
    </section>
  );
}

function Side({ side, snapshot }: { side: number; snapshot: Snapshot }) {
  const { battle, cast } = useDesk().session;
  const teams = battle.sides[side].teams.map((team) => <Team key={team} team={team} snapshot={snapshot} />);
  if (teams.length === 1) return teams[0];
  return (
    <section class="allies" aria-label={`Allies: ${cast.sideName(side)}`} style={tinted(cast.sideColour(side))}>
      <h3>Allies</h3>
      {teams}
    </section>
  );
}

function Points({ snapshot: { points } }: { snapshot: Snapshot }) {
  const { session, view } = useDesk();
  const { battle, cast } = session;
  if (points.count > mostPoints) {
    return (
      <p class="points">
        {[...battle.sides.keys(), none].map((side) => {
          const held = points.owner.filter((owner) => owner === side).length;
          const name = `${held} ${side === none ? "neutral" : cast.sideName(side)}`;
          return <TeamTag key={side} name={name} colour={cast.sideColour(side)} />;
        })}
      </p>
    );
  }
  return (
    <p class="points">
      {battle.points.map(({ name, at: [x, y], radius }, row) => (
        <button
          key={name}
          type="button"
          class={points.contested[row] ? "chip point contested" : "chip point"}
          style={tinted(cast.sideColour(points.owner[row]))}
          title={`Held by ${cast.sideName(points.owner[row])}${points.contested[row] ? ", and contested" : ""}`}
          onClick={() => view.value?.go({ x, y, range: 12 * radius })}
        >
          <span class="clipped">{name}</span>
        </button>
      ))}
    </p>
  );
}

function Finder() {
  const desk = useDesk();
  const find = (event: SubmitEvent) => {
    event.preventDefault();
    desk.show({ actor: Number(new FormData(event.target as HTMLFormElement).get("actor")) });
  };
  return (
    <form onSubmit={find}>
      <label class="search">
        <Search size={14} />
        <input
          name="actor"
          inputMode="numeric"
          pattern="\d{1,9}"
          required
          placeholder="Actor id"
          aria-label="Find an actor by id"
        />
      </label>
    </form>
  );
}

function Key({ snapshot }: { snapshot: Snapshot }) {
  const { battle, cast } = useDesk().session;
  return (
    <p class="key">
      {battle.types.map(
        ({ name }, type) =>
          snapshot.actors.type.includes(type) && (
            <span key={name}>
              <Glyph symbol={cast.symbols[type]} size={12} /> <span class="clipped">{name}</span>
            </span>
          ),
      )}
    </p>
  );
}

/** The panel while nothing is selected. */
export function Forces() {
  const { battle, glance } = useDesk().session;
  const snapshot = glance.value;
  return (
    <aside class="panel forces" aria-label="Forces">
      <header>
        <h2>Forces</h2>
        <Finder />
      </header>
      <div class="scroller">
        <p class="invitation">
          <MousePointerClick size={18} />
          Click a soldier or a squad, here or on the map, to ask why it does what it does.
        </p>
        {snapshot && battle.points.length > 0 && (
          <section>
            <h3>Capture points</h3>
            <Points snapshot={snapshot} />
          </section>
        )}
        {snapshot && battle.sides.map((_, side) => <Side key={side} side={side} snapshot={snapshot} />)}
        {battle.settings.length > 0 && (
          <section class="changed">
            <h3>Changed settings</h3>
            {battle.settings.map((setting) => (
              <code key={setting}>{setting}</code>
            ))}
          </section>
        )}
      </div>
      {snapshot && <Key snapshot={snapshot} />}
    </aside>
  );
}
