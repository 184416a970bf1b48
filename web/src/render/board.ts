import {
  BoxGeometry,
  DataTexture,
  Group,
  LinearFilter,
  LinearMipmapLinearFilter,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  ShaderMaterial,
  Vector2,
} from "three";
import { groundColour, isWall, paintTerrain, type Terrain } from "../look/ground";
import { prelude, vertexPrelude } from "./batch";

/** Past this the ground's picture is coarser than its cells. The walls' shapes stay exact. */
const mostTexels = 4096;

const vertexShader = /* glsl */ `
  ${vertexPrelude}
  varying vec2 place;
  void main() {
    place = position.xy;
    gl_Position = project(position);
  }
`;

// Shadows come from looking towards the sun in the picture of the walls, so their cost does not grow with the map.
const fragmentShader = /* glsl */ `
  ${prelude}
  uniform sampler2D picture;
  uniform vec2 texels;
  uniform vec2 metres;
  uniform float wallHeight;
  uniform float gridStep;
  varying vec2 place;

  float wallAt(vec2 where, float level) { return textureLod(picture, where / metres, level).a; }

  void main() {
    vec2 texel = place / metres * texels;
    vec2 footprint = fwidth(texel);
    float level = max(0.0, log2(max(footprint.x, footprint.y)) - 0.5);
    vec2 border = floor(texel + 0.5);
    vec2 crisp = border + clamp((texel - border) / min(footprint, 1.0), -0.5, 0.5);
    vec4 ground = textureLod(picture, crisp / texels, level);

    vec2 reach = toSun.xy / toSun.z * wallHeight;
    float shadow = max(wallAt(place + reach * 0.25, level), wallAt(place + reach * 0.6, level) * 0.95);
    shadow = smoothstep(0.1, 0.9, max(shadow, wallAt(place + reach, level) * 0.85));
    float enclosed = wallAt(place, max(level, log2(wallHeight * texels.x / metres.x)));
    vec3 light = mix(vec3(1.0), vec3(0.68, 0.71, 0.79), shadow) * (1.0 - 0.2 * enclosed);

    vec2 pixelsToLine = abs(fract(place / gridStep + 0.5) - 0.5) * gridStep / fwidth(place);
    light *= 1.0 - 0.06 * clamp(1.0 - min(pixelsToLine.x, pixelsToLine.y), 0.0, 1.0);
    gl_FragColor = vec4(ground.rgb * mix(light, vec3(1.0), ground.a), 1.0);
  }
`;

/** The ground as a slab, with the walls' outlines and shadows painted on it. */
export function buildBoard(terrain: Terrain, wallHeight: number): Group {
  const longestSide = Math.min(mostTexels, Math.max(terrain.width, terrain.height));
  const { pixels, width, height } = paintTerrain(terrain, longestSide, (ground) => [
    groundColour(ground),
    isWall(ground) ? 255 : 0,
  ]);
  const picture = new DataTexture(new Uint8Array(pixels.buffer), width, height);
  Object.assign(picture, { magFilter: LinearFilter, minFilter: LinearMipmapLinearFilter, generateMipmaps: true });
  picture.needsUpdate = true;

  const metres = new Vector2(terrain.width, terrain.height).multiplyScalar(terrain.cell);
  const uniforms = {
    picture: { value: picture },
    texels: { value: new Vector2(width, height) },
    metres: { value: metres },
    wallHeight: { value: wallHeight },
    gridStep: { value: 10 ** Math.round(Math.log10(metres.length() / 30)) },
  };
  // It leaves no depth, so that whatever lies on it is never lost in it.
  const ground = new Mesh(
    new PlaneGeometry(metres.x, metres.y).translate(metres.x / 2, metres.y / 2, 0),
    new ShaderMaterial({ vertexShader, fragmentShader, uniforms, depthWrite: false }),
  );
  ground.renderOrder = -1;

  const thickness = metres.length() / 80;
  const sides = [0x4a4c48, 0x77766a, 0x77766a, 0x5c5d55].map((color) => new MeshBasicMaterial({ color }));
  const slab = new BoxGeometry(metres.x, metres.y, thickness).translate(metres.x / 2, metres.y / 2, -thickness / 2);
  return new Group().add(ground, new Mesh(slab, sides));
}
