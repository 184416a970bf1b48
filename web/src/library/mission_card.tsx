import { FileWarning, Play } from "lucide-preact";
import type { MissionEntry, Point2, Thumbnail, Zone } from "../api/protocol";
import { type Colour, coloursForTeams, css } from "../look/colours";
import { groundColour } from "../look/ground";
import { TeamTag } from "../ui/marks";
import { Spinner } from "../ui/states";
import { counted, whole } from "../ui/wording";

const mostTeamsListed = 4;
/** Of the picture's height, so that a zone shows on a large map. */
const leastZoneShare = 0.015;

/** The grounds that a thumbnail's characters stand for, from the bottom up. */
const layers = [
  { runs: /.+/g, ground: { walkable: true, opaque: false, speed: 1 } },
  { runs: /,+/g, ground: { walkable: true, opaque: false, speed: 0.55 } },
  { runs: /~+/g, ground: { walkable: false, opaque: false, speed: 1 } },
  { runs: /#+/g, ground: { walkable: false, opaque: true, speed: 1 } },
];

interface PlanProps {
  thumbnail: Thumbnail;
  /** Metres. */
  size: Point2;
  spawns: (Zone & { colour: Colour })[];
}

function Plan({ thumbnail: { width, height, rows, points }, size, spawns }: PlanProps) {
  const scale = width / size[0];
  const circle = ({ at: [x, y], radius }: Zone) => ({
    cx: x * scale,
    cy: height * (1 - y / size[1]),
    r: Math.max(radius * scale, leastZoneShare * height),
  });
  const outline = (runs: RegExp) =>
    rows.flatMap((row, y) =>
      [...row.matchAll(runs)].map(({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}Z`),
    );
  return (
    <svg class="plan" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {layers.map(({ runs, ground }) => (
        <path
          key={runs.source}
          class={ground.opaque ? "raised" : ""}
          d={outline(runs).join("")}
          fill={css(groundColour(ground))}
        />
      ))}
      {spawns.map((spawn, index) => (
        <circle key={index} {...circle(spawn)} fill={css(spawn.colour)} />
      ))}
      {points.map((point, index) => (
        <circle key={index} class="point" {...circle(point)} />
      ))}
    </svg>
  );
}

interface MissionCardProps {
  mission: MissionEntry;
  busy: boolean;
  /** Absent if it cannot be opened now. */
  onOpen?: () => void;
}

export function MissionCard({ mission, busy, onOpen }: MissionCardProps) {
  const { name, path, size, mode, points, teams = [], thumbnail, error } = mission;
  const colours = coloursForTeams(teams.map((team) => team.name));
  const spawns = teams.flatMap((team, index) => team.spawns.map((zone) => ({ ...zone, colour: colours[index] })));
  const facts = [mode, size && `${Math.round(size[0])}×${Math.round(size[1])} m`, points && counted(points, "point")];
  return (
    <button type="button" class="card" disabled={!onOpen || error !== null} onClick={onOpen}>
      <span class="picture">
        {thumbnail && size ? (
          <Plan thumbnail={thumbnail} size={size} spawns={spawns} />
        ) : (
          <FileWarning size={32} strokeWidth={1.25} />
        )}
        {(onOpen || busy) && !error && (
          <span class={busy ? "start busy" : "start"}>
            {busy ? <Spinner /> : <Play size={13} fill="currentColor" />} Start
          </span>
        )}
      </span>
      <span class="words">
        <strong class="clipped">{name}</strong>
        <code class="clipped">{path}</code>
        {error ? (
          <span class="fault">{error}</span>
        ) : (
          <span class="facts clipped">{facts.filter(Boolean).join(" · ")}</span>
        )}
        <span class="teams">
          {teams.slice(0, mostTeamsListed).map((team, index) => (
            <TeamTag key={team.name} name={`${whole(team.actors)} ${team.name}`} colour={colours[index]} />
          ))}
          {teams.length > mostTeamsListed && `+${teams.length - mostTeamsListed}`}
        </span>
      </span>
    </button>
  );
}
