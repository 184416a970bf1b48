import { useSignal } from "@preact/signals";
import { Box, Maximize, Minus, Plus } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Pose } from "../render/rig";
import { BattleView } from "../scene/battle_view";
import { Failure } from "../ui/states";
import { Banners } from "./banners";
import { commands } from "./commands";
import { useDesk } from "./desk";
import { KillFeed } from "./kill_feed";
import { Minimap } from "./minimap";
import { OverlayBar } from "./overlay_bar";
import { Tool } from "./tool";
import "./map_area.css";

export function MapArea({ pose }: { pose?: Pose }) {
  const { session, view } = useDesk();
  const canvas = useRef<HTMLCanvasElement>(null);
  const labels = useRef<HTMLDivElement>(null);
  const fault = useSignal("");
  useLayoutEffect(() => {
    try {
      view.value = new BattleView(session, canvas.current as HTMLCanvasElement, labels.current as HTMLElement, pose);
    } catch (failure) {
      fault.value = `${failure} The map needs WebGL 2; the timeline and the panel work without it.`;
    }
    return () => view.value?.dispose();
  }, []);
  return (
    <section class="map" aria-label="Map">
      <canvas ref={canvas} class="field" aria-label="Battlefield" />
      <div ref={labels} class="labels" />
      {fault.value && <Failure title="The map cannot be drawn" text={fault.value} />}
      <OverlayBar />
      <KillFeed />
      <Minimap />
      <div class="camera glass" data-covers-map>
        <Tool command={commands.zoomIn} icon={Plus} />
        <Tool command={commands.zoomOut} icon={Minus} />
        <Tool command={commands.tilt} icon={Box} />
        <Tool command={commands.overview} icon={Maximize} />
      </div>
      <Banners />
    </section>
  );
}
