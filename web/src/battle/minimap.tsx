import { effect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { none, type Snapshot } from "../api/snapshot";
import { channels, css, ink, mix, white } from "../look/colours";
import { type Ground, groundColour, isWall, paintTerrain } from "../look/ground";
import type { Session } from "../watch/session";
import { useDesk } from "./desk";

const longestSide = 256;

/** Returns a function that draws a snapshot, with the south row first. The style sheet turns it over. */
function minimapPainter(canvas: HTMLCanvasElement, session: Session): (snapshot: Snapshot) => void {
  const { battle, cast, terrain } = session;
  const dimmed = (ground: Ground) =>
    mix(groundColour(ground), ink, isWall(ground) ? 0.62 : ground.walkable ? 0.82 : 0.6);
  const base = paintTerrain(terrain, longestSide, (ground) => [dimmed(ground), 255]);
  const { width, height } = Object.assign(canvas, { width: base.width, height: base.height });
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const inks = new Uint32Array(
    Uint8Array.from(cast.teamColours.flatMap((colour) => [...channels(colour), 255])).buffer,
  );
  const scale = width / (terrain.width * terrain.cell);

  return ({ actors, points }) => {
    image.data.set(base.pixels);
    const dot = actors.count > 1000 ? 2 : 4;
    for (let row = 0; row < actors.count; row++) {
      const left = Math.max(0, Math.min(width - dot, Math.floor(actors.x[row] * scale - dot / 2)));
      const bottom = Math.max(0, Math.min(height - dot, Math.floor(actors.y[row] * scale - dot / 2)));
      const colour = inks[actors.team[row]];
      for (let y = bottom; y < bottom + dot; y++)
        for (let x = left; x < left + dot; x++) pixels[y * width + x] = colour;
    }
    pen.putImageData(image, 0, 0);
    pen.lineWidth = 2;
    for (const owner of new Set(points.owner)) {
      pen.strokeStyle = css(owner === none ? white : cast.sideColour(owner));
      pen.beginPath();
      for (const { at, radius } of battle.points.filter((_, row) => points.owner[row] === owner)) {
        pen.moveTo((at[0] + radius) * scale, at[1] * scale);
        pen.arc(at[0] * scale, at[1] * scale, radius * scale, 0, 2 * Math.PI);
      }
      pen.stroke();
    }
  };
}

function Footprint() {
  return <polygon points={useDesk().view.value?.footprint.value} />;
}

export function Minimap() {
  const { session, view } = useDesk();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const paint = minimapPainter(canvas.current as HTMLCanvasElement, session);
    return effect(() => session.moment.value && paint(session.moment.value));
  }, []);

  const [width, height] = [session.terrain.width * session.terrain.cell, session.terrain.height * session.terrain.cell];
  const steer = (event: PointerEvent) => {
    if (event.buttons !== 1 || !canvas.current) return;
    const box = canvas.current.getBoundingClientRect();
    view.value?.go({
      x: ((event.x - box.left) / box.width) * width,
      y: ((box.bottom - event.y) / box.height) * height,
    });
  };
  return (
    <div class="minimap" data-covers-map onPointerDown={steer} onPointerMove={steer}>
      <canvas ref={canvas} aria-label="Minimap" />
      <svg viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none" aria-hidden="true">
        <Footprint />
      </svg>
    </div>
  );
}
