import {
  type DepthModes,
  DoubleSide,
  GreaterDepth,
  type IUniform,
  LessEqualDepth,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  type Vector2,
} from "three";
import type { Colour } from "../look/colours";
import { Batch, vertexPrelude } from "./batch";

const vertexShader = /* glsl */ `
  ${vertexPrelude}
  attribute vec4 start;  // x, y, z, opacity
  attribute vec4 finish;
  attribute vec4 look;   // colour at the start and at the finish, width, length of a dash
  varying vec4 paint;
  varying vec3 scaledPixels;
  varying vec2 pattern;

  // An end behind the camera would project to the wrong side of the screen.
  vec4 inFront(vec4 end, vec4 other) {
    const float nearest = 0.5;
    return end.w < nearest && other.w > nearest ? mix(end, other, (nearest - end.w) / (other.w - end.w)) : end;
  }

  void main() {
    vec4 from = inFront(project(start.xyz), project(finish.xyz));
    vec4 to = inFront(project(finish.xyz), project(start.xyz));
    vec2 span = (to.xy / to.w - from.xy / from.w) * viewport * 0.5;
    vec2 along = span / max(length(span), 0.001);
    bool last = position.x > 0.0;
    float across = position.y * (look.z + 1.0);
    gl_Position = nudge(last ? to : from, vec2(-along.y, along.x) * across);
    paint = last ? vec4(unpackColour(look.y), finish.w) : vec4(unpackColour(look.x), start.w);
    // Dividing by the third part undoes the perspective in the interpolation.
    scaledPixels = vec3(last ? 0.0 : length(span), across, 1.0) * gl_Position.w;
    pattern = look.zw;
  }
`;

const fragmentShader = /* glsl */ `
  uniform float strength;
  varying vec4 paint;
  varying vec3 scaledPixels;
  varying vec2 pattern;
  void main() {
    vec2 pixels = scaledPixels.xy / scaledPixels.z;
    float cover = clamp(pattern.x * 0.5 + 0.5 - abs(pixels.y), 0.0, 1.0);
    if (pattern.y > 0.0) cover *= step(fract(pixels.x / pattern.y), 0.6);
    gl_FragColor = vec4(paint.rgb, paint.a * cover * strength);
  }
`;

export type Place = readonly [x: number, y: number, z?: number];

export interface Stroke {
  colour: Colour;
  opacity: number;
  /** What it fades from, if it starts differently. */
  startColour?: Colour;
  startOpacity?: number;
  /** Pixels. */
  width: number;
  dash?: number;
}

/** Lines of even width on screen: tracers, routes and tasks. They are faint where a wall hides them. */
export class Strokes extends Batch {
  constructor(viewport: IUniform<Vector2>) {
    const options = { vertexShader, fragmentShader, transparent: true, depthWrite: false, side: DoubleSide };
    const material = (strength: number, depthFunc: DepthModes) =>
      new ShaderMaterial({ ...options, depthFunc, uniforms: { viewport, strength: { value: strength } } });
    super(new PlaneGeometry(), ["start", "finish", "look"], material(1, LessEqualDepth));
    const hidden = new Mesh(this.mesh.geometry, material(0.3, GreaterDepth));
    this.mesh.add(Object.assign(hidden, { frustumCulled: false }));
  }

  add(from: Place, to: Place, stroke: Stroke): void {
    const at = this.claim();
    const data = this.data;
    data[at] = from[0];
    data[at + 1] = from[1];
    data[at + 2] = from[2] ?? 0;
    data[at + 3] = stroke.startOpacity ?? stroke.opacity;
    data[at + 4] = to[0];
    data[at + 5] = to[1];
    data[at + 6] = to[2] ?? 0;
    data[at + 7] = stroke.opacity;
    data[at + 8] = stroke.startColour ?? stroke.colour;
    data[at + 9] = stroke.colour;
    data[at + 10] = stroke.width;
    data[at + 11] = stroke.dash ?? 0;
  }

  addPath(corners: readonly Place[], stroke: Stroke): void {
    for (let index = 1; index < corners.length; index++) this.add(corners[index - 1], corners[index], stroke);
  }
}
