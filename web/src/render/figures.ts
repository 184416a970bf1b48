import {
  BoxGeometry,
  type BufferGeometry,
  CylinderGeometry,
  Float32BufferAttribute,
  type IUniform,
  ShaderMaterial,
  SphereGeometry,
  type Vector2,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import type { Colour } from "../look/colours";
import { Batch, vertexPrelude } from "./batch";

const vertexShader = /* glsl */ `
  ${vertexPrelude}
  attribute vec4 place;  // x, y, z, heading
  attribute vec4 build;  // radius, height, colour, length of weapon
  attribute float tone;  // -1 for the weapon, else how much paler than the team's colour
  varying vec3 paint;
  void main() {
    mat2 turn = mat2(cos(place.w), -sin(place.w), sin(place.w), cos(place.w));
    vec3 local = position;
    if (tone < 0.0) local.y *= build.w;
    vec3 facing = vec3(turn * normal.xy, normal.z);
    vec3 colour = tone < 0.0 ? vec3(0.16, 0.18, 0.21) : mix(unpackColour(build.z), vec3(1.0), tone);
    paint = colour * (0.78 + 0.32 * dot(facing, toSun)) * (0.8 + 0.25 * local.z);
    gl_Position = project(place.xyz + vec3(turn * local.xy * build.x, local.z * build.y));
  }
`;

const fragmentShader = /* glsl */ `
  varying vec3 paint;
  void main() { gl_FragColor = vec4(paint, 1.0); }
`;

function toned(part: BufferGeometry, tone: number): BufferGeometry {
  const tones = new Float32Array(part.attributes.position.count).fill(tone);
  return part.setAttribute("tone", new Float32BufferAttribute(tones, 1));
}

/** A playing piece of radius and height 1 that faces north. */
function pawn(): BufferGeometry {
  const drum = (top: number, bottom: number, from: number, to: number) =>
    new CylinderGeometry(top, bottom, to - from, 10, 1, true).rotateX(Math.PI / 2).translate(0, 0, (from + to) / 2);
  const head = new SphereGeometry(0.62, 10, 6).rotateX(Math.PI / 2).scale(1, 1, 0.23);
  return mergeGeometries([
    toned(drum(1, 0.7, 0, 0.62).scale(1, 0.8, 1), 0),
    toned(drum(0.3, 1, 0.62, 0.74).scale(1, 0.8, 1), 0.08),
    toned(head.translate(0, 0, 0.86), 0.3),
    toned(new BoxGeometry(0.26, 1, 0.07).translate(0.62, 0.55, 0.6), -1),
  ]);
}

export interface Figure {
  radius: number;
  height: number;
  colour: Colour;
  /** In radii. */
  weapon: number;
  /** Radians clockwise from north. */
  heading: number;
}

/** Solid bodies, for the actors that are near enough to have one. */
export class Figures extends Batch {
  constructor(viewport: IUniform<Vector2>) {
    // Counted as transparent so that they are drawn after the rings that they stand in.
    const material = new ShaderMaterial({ vertexShader, fragmentShader, uniforms: { viewport }, transparent: true });
    super(pawn(), ["place", "build"], material);
  }

  add(x: number, y: number, z: number, figure: Figure): void {
    const at = this.claim();
    const data = this.data;
    data[at] = x;
    data[at + 1] = y;
    data[at + 2] = z;
    data[at + 3] = figure.heading;
    data[at + 4] = figure.radius;
    data[at + 5] = figure.height;
    data[at + 6] = figure.colour;
    data[at + 7] = figure.weapon;
  }
}
