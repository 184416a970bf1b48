import { Eye, Flag, Radar, Route, Skull } from "lucide-preact";
import { TeamTag } from "../ui/marks";
import { counted } from "../ui/wording";
import { mostDeaths } from "../watch/death_log";
import { overlayNames } from "../watch/link";
import { commands } from "./commands";
import { useDesk } from "./desk";
import { Tool } from "./tool";

const icons = { routes: Route, tasks: Flag, sight: Eye, knowledge: Radar, deaths: Skull };

function SideChoice() {
  const { battle, cast, knowingSide } = useDesk().session;
  return (
    <div class="hint glass">
      Known to
      {battle.sides.map((_, side) => (
        <button
          key={side}
          type="button"
          class="tool"
          aria-pressed={knowingSide.value === side}
          onClick={() => {
            knowingSide.value = side;
          }}
        >
          <TeamTag name={cast.sideName(side)} colour={cast.sideColour(side)} />
        </button>
      ))}
    </div>
  );
}

function DeathCount() {
  const count = useDesk().session.inquiries.deaths.list.value.length;
  return (
    <p class="hint glass">
      {count < mostDeaths ? `${counted(count, "death")} so far` : `The last ${counted(count, "death")}`}
    </p>
  );
}

export function OverlayBar() {
  const { session } = useDesk();
  return (
    <div class="overlays" data-covers-map>
      <div class="glass" role="toolbar" aria-label="Overlays">
        {overlayNames.map((name) => (
          <Tool
            key={name}
            command={commands[name]}
            icon={icons[name]}
            text={commands[name].label}
            pressed={session.shows(name)}
          />
        ))}
      </div>
      {session.shows("knowledge") && <SideChoice />}
      {session.shows("deaths") && <DeathCount />}
      {session.shows("sight") && !session.selection.value && (
        <p class="hint glass">Select a soldier or a squad to see what it can see</p>
      )}
    </div>
  );
}
