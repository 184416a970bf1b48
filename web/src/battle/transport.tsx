import { GitBranch, Pause, Play, Radio, StepBack, StepForward } from "lucide-preact";
import { speeds } from "../watch/session";
import { commands, obstacleToBranch } from "./commands";
import { useDesk } from "./desk";
import { Timeline } from "./timeline";
import { Tool } from "./tool";
import "./transport.css";

export function Transport() {
  const desk = useDesk();
  const { playing, speed, live, following, connected } = desk.session;
  const obstacle = obstacleToBranch(desk);
  return (
    <footer class="transport" inert={!connected.value}>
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
            desk.session.send({ do: "speed", speed: Number(currentTarget.value) });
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
          command={obstacle ? { label: obstacle, run: commands.branch.run } : commands.branch}
          icon={GitBranch}
          text={commands.branch.label}
          class="button"
          disabled={obstacle !== undefined}
        />
      </div>
    </footer>
  );
}
