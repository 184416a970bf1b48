import { CanvasTexture, type IUniform, PlaneGeometry, ShaderMaterial, type Vector2 } from "three";
import type { Colour } from "../look/colours";
import { symbolNames, symbolPaths } from "../look/symbols";
import { Batch, vertexPrelude } from "./batch";

const vertexShader = /* glsl */ `
  ${vertexPrelude}
  attribute vec4 place;  // x, y, z, and how many pixels above that
  attribute vec4 look;   // colour, symbol, pixels across, opacity
  attribute vec4 extra;  // health
  varying vec2 corner;
  varying vec4 paint;
  varying vec2 symbolAndHealth;
  varying vec3 rim;
  void main() {
    corner = position.xy;
    paint = vec4(unpackColour(look.x), look.w);
    // On a tiny badge a white rim would wash out the colour.
    rim = mix(paint.rgb * 0.75, vec3(1.0), smoothstep(5.0, 11.0, look.z));
    symbolAndHealth = vec2(look.y, extra.x);
    if (corner.y > 0.0 && extra.x < 1.0) corner.y = 0.68;
    gl_Position = nudge(project(place.xyz), corner * look.z + vec2(0.0, place.w));
  }
`;

const fragmentShader = /* glsl */ `
  uniform sampler2D atlas;
  varying vec2 corner;
  varying vec4 paint;
  varying vec2 symbolAndHealth;
  varying vec3 rim;
  void main() {
    vec2 cover = texture2D(atlas, vec2((symbolAndHealth.x + corner.x + 0.5) / ${symbolNames.length}.0, corner.y + 0.5), -0.5).rg;
    gl_FragColor = vec4(mix(rim, paint.rgb, cover.r), cover.g * paint.a);
    if (corner.y > 0.5 && symbolAndHealth.y < 0.999) {
      gl_FragColor = vec4(corner.x + 0.5 < symbolAndHealth.y ? vec3(1.0) : vec3(0.1, 0.12, 0.15), paint.a);
    }
  }
`;

/** Red covers each symbol, and green covers it with its outline. */
function drawAtlas(): CanvasTexture {
  const side = 64;
  const canvas = Object.assign(document.createElement("canvas"), { width: side * symbolNames.length, height: side });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillRect(0, 0, canvas.width, side);
  Object.assign(pen, { strokeStyle: "#0f0", fillStyle: "#ff0", lineWidth: 3.6, lineJoin: "round" });
  symbolNames.forEach((name, index) => {
    const path = new Path2D(symbolPaths[name]);
    pen.setTransform(side / 24, 0, 0, side / 24, (index + 0.5) * side, side / 2);
    pen.stroke(path);
    pen.fill(path);
  });
  return new CanvasTexture(canvas);
}

export interface Badge {
  colour: Colour;
  /** An index into `symbolNames`. */
  symbol: number;
  pixels: number;
  opacity: number;
  /** Pixels above its place. */
  lift: number;
  /** Below 1, a bar shows it. */
  health: number;
}

/** Symbols that face the camera, keep their size on screen and show through walls. */
export class Badges extends Batch {
  constructor(viewport: IUniform<Vector2>) {
    const uniforms = { viewport, atlas: { value: drawAtlas() } };
    super(
      new PlaneGeometry(),
      ["place", "look", "extra"],
      new ShaderMaterial({ vertexShader, fragmentShader, uniforms, transparent: true, depthTest: false }),
    );
  }

  add(x: number, y: number, z: number, badge: Badge): void {
    const at = this.claim();
    const data = this.data;
    data[at] = x;
    data[at + 1] = y;
    data[at + 2] = z;
    data[at + 3] = badge.lift;
    data[at + 4] = badge.colour;
    data[at + 5] = badge.symbol;
    data[at + 6] = badge.pixels;
    data[at + 7] = badge.opacity;
    data[at + 8] = badge.health;
  }
}
