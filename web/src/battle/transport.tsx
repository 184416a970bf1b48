import { GitBranch, Pause, Play, Radio, StepBack, StepForward } from "lucide-preact";
import { speeds } from "../watch/session";
import { commands } from "./commands";
import { useDesk } from "./desk";
import { Timeline } from "./timeline";
import { Tool } from "./tool";
import "./transport.css";

export function Transport() {
  const { playing, speed, live, following, operator, stream } = useDesk().session;
  return (
    <footer class="transport">
      <div class="row">
        <Tool command={commands.stepBack} icon={StepBack} />
        <Tool
          command={{ ...commands.play, label: playing.value ? "Pause" : "Play" }}
          icon={playing.value ? Pause : Play}
          class="play"
        />
        <Tool command={commands.step} icon={StepForward} />
        <select
          aria-label="Speed"
          title="Speed (↑ ↓)"
          value={speed.value}
          onChange={({ currentTarget }) => {
            stream.send({ do: "speed", speed: Number(currentTarget.value) });
            currentTarget.blur();
          }}
        >
          {speeds.map((each) => (
            <option key={each} value={each}>
              {each}×
            </option>
          ))}
        </select>
      </div>
      <Timeline />
      <div class="row">
        {live.value && (
          <Tool command={commands.end} icon={Radio} text="Live" class="button to-live" pressed={following.value} />
        )}
        <Tool
          command={commands.branch}
          icon={GitBranch}
          text={commands.branch.label}
          class="button"
          disabled={!operator.value}
        />
      </div>
    </footer>
  );
}
