import { BoxGeometry, Group, Mesh, MeshBasicMaterial, PlaneGeometry, ShaderMaterial } from "three";
import { prelude, vertexPrelude } from "./batch";
import { type GroundPicture, pictureReader } from "./ground_picture";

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
  ${pictureReader}
  varying vec2 place;

  float gridLine(float spacing, vec2 metresPerPixel) {
    vec2 pixels = abs(fract(place / spacing + 0.5) - 0.5) * spacing / metresPerPixel;
    return clamp(1.0 - min(pixels.x, pixels.y), 0.0, 1.0);
  }

  void main() {
    vec2 texel = place / metres * texels;
    vec2 footprint = fwidth(texel);
    float level = max(0.0, log2(max(footprint.x, footprint.y)) - 0.5);
    vec2 border = floor(texel + 0.5);
    vec2 crisp = border + clamp((texel - border) / min(footprint, 1.0), -0.5, 0.5);
    vec4 ground = textureLod(picture, crisp / texels, level);

    vec2 reach = toSun.xy / toSun.z * wallHeight;
    float enclosed = wallAt(place + reach * 0.3, max(level, levelFor(1.4 * wallHeight)));
    float shadow = 0.0;
    if (enclosed > 0.0 && ground.a < 1.0) {
      for (float share = 0.1; share < 1.05; share += 0.15) {
        shadow = max(shadow, wallAt(place + reach * share, level) * (1.0 - 0.25 * share));
      }
    }
    vec3 light = mix(vec3(1.0), vec3(0.66, 0.7, 0.79), shadow) * (1.0 - 0.22 * enclosed);

    // The grid's squares are a power of ten metres wide, and the finer ones fade as they crowd together.
    vec2 metresPerPixel = fwidth(place);
    float power = max(0.001, log2(8.0 * length(metresPerPixel)) / log2(10.0));
    float spacing = pow(10.0, ceil(power));
    float fine = gridLine(spacing, metresPerPixel) * min(1.0, 2.0 * (ceil(power) - power));
    light *= 1.0 - 0.06 * max(fine, gridLine(10.0 * spacing, metresPerPixel));
    light = mix(light, vec3(1.0), ground.a);
    gl_FragColor = vec4(ground.rgb * light, 1.0);
  }
`;

/** The ground as a slab, with the walls' outlines and shadows painted on it. */
export function buildBoard(picture: GroundPicture): Group {
  const metres = picture.metres.value;
  // It leaves no depth, so that whatever lies on it is never lost in it.
  const ground = new Mesh(
    new PlaneGeometry(metres.x, metres.y).translate(metres.x / 2, metres.y / 2, 0),
    new ShaderMaterial({ vertexShader, fragmentShader, uniforms: picture, depthWrite: false }),
  );
  ground.renderOrder = -1;

  const thickness = metres.length() / 80;
  const sides = [0x4a4c48, 0x77766a, 0x77766a, 0x5c5d55].map((color) => new MeshBasicMaterial({ color }));
  const slab = new BoxGeometry(metres.x, metres.y, thickness).translate(metres.x / 2, metres.y / 2, -thickness / 2);
  return new Group().add(ground, new Mesh(slab, sides));
}
