import { BufferGeometry, Float32BufferAttribute, type IUniform, ShaderMaterial, type Vector2 } from "three";
import type { Colour } from "../look/colours";
import { Batch, vertexPrelude } from "./batch";
import type { Place } from "./strokes";

const vertexShader = /* glsl */ `
  ${vertexPrelude}
  attribute vec4 hub;  // x, y, colour, opacity
  attribute vec4 rim;  // x and y of two corners
  varying vec4 paint;
  void main() {
    paint = vec4(unpackColour(hub.z), hub.w);
    gl_Position = project(vec3(position.x * hub.xy + position.y * rim.xy + position.z * rim.zw, 0.0));
  }
`;

const fragmentShader = /* glsl */ `
  varying vec4 paint;
  void main() { gl_FragColor = paint; }
`;

/** Patches of ground in which every place can be seen from one hub. */
export class Fans extends Batch {
  constructor(viewport: IUniform<Vector2>) {
    const weights = new Float32BufferAttribute([1, 0, 0, 0, 1, 0, 0, 0, 1], 3);
    const options = { vertexShader, fragmentShader, uniforms: { viewport }, transparent: true, depthWrite: false };
    super(new BufferGeometry().setAttribute("position", weights), ["hub", "rim"], new ShaderMaterial(options));
  }

  /** The outline runs anticlockwise, and ends where it began. */
  add(hub: Place, outline: Place[], colour: Colour, opacity: number): void {
    for (let index = 1; index < outline.length; index++) {
      const [from, to] = [outline[index - 1], outline[index]];
      const at = this.claim();
      this.data.set([hub[0], hub[1], colour, opacity, from[0], from[1], to[0], to[1]], at);
    }
  }
}
