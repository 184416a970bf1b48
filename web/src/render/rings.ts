import { type IUniform, PlaneGeometry, ShaderMaterial, type Vector2 } from "three";
import type { Colour } from "../look/colours";
import { Batch, vertexPrelude } from "./batch";

const vertexShader = /* glsl */ `
  ${vertexPrelude}
  attribute vec4 place;  // x, y, z, radius
  attribute vec4 look;   // colour, opacity of fill and of line, width of line
  attribute vec4 style;  // sweep, dashes, blur, least radius in pixels
  varying vec2 offset;
  varying vec3 colour;
  varying vec3 line;
  varying vec3 pattern;
  void main() {
    float scale = pixelsPerMetre(project(place.xyz));
    float radius = max(place.w, style.w / scale);
    offset = position.xy * 2.0 * (1.0 + 2.0 / (radius * scale));
    colour = unpackColour(look.x);
    line = look.yzw;
    pattern = style.xyz;
    gl_Position = project(place.xyz + vec3(offset * radius, 0.0));
  }
`;

const fragmentShader = /* glsl */ `
  varying vec2 offset;
  varying vec3 colour;
  varying vec3 line;
  varying vec3 pattern;
  void main() {
    float reach = length(offset);
    float pixelsInside = (1.0 - reach) / length(vec2(dFdx(reach), dFdy(reach)));
    float turn = fract(atan(offset.x, offset.y) / 6.2831853);
    float drawn = step(turn, pattern.x) * step(fract(turn * pattern.y), 0.6);
    float edge = clamp(line.z - pixelsInside + 0.5, 0.0, 1.0) * line.y * drawn;
    float fill = line.x * mix(1.0, 1.0 - smoothstep(0.0, 1.0, reach), pattern.z);
    gl_FragColor = vec4(colour, max(edge, fill) * clamp(pixelsInside + 0.5, 0.0, 1.0));
  }
`;

export interface Ring {
  colour: Colour;
  /** Metres. */
  radius: number;
  /** It grows to this radius on screen when far away. */
  leastPixels?: number;
  /** Opacities. */
  fill?: number;
  line?: number;
  /** Of the line, in pixels inwards. */
  width?: number;
  /** The share of the line that is drawn, clockwise from north. */
  sweep?: number;
  dashes?: number;
  /** Whether the fill fades towards the rim. */
  blurred?: boolean;
}

/** Level circles: zones, progress, shadows and blasts. */
export class Rings extends Batch {
  constructor(viewport: IUniform<Vector2>, depthTest: boolean) {
    const options = { vertexShader, fragmentShader, uniforms: { viewport }, transparent: true, depthWrite: false };
    super(new PlaneGeometry(), ["place", "look", "style"], new ShaderMaterial({ ...options, depthTest }));
  }

  add(x: number, y: number, z: number, ring: Ring): void {
    const at = this.claim();
    const data = this.data;
    data[at] = x;
    data[at + 1] = y;
    data[at + 2] = z;
    data[at + 3] = ring.radius;
    data[at + 4] = ring.colour;
    data[at + 5] = ring.fill ?? 0;
    data[at + 6] = ring.line ?? 0;
    data[at + 7] = ring.width ?? 1.5;
    data[at + 8] = ring.sweep ?? 1;
    data[at + 9] = ring.dashes ?? 0;
    data[at + 10] = ring.blurred ? 1 : 0;
    data[at + 11] = ring.leastPixels ?? 0;
  }
}
