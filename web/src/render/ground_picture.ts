import { DataTexture, LinearFilter, LinearMipmapLinearFilter, Vector2 } from "three";
import { groundColour, isWall, paintTerrain, type Terrain } from "../look/ground";

/** Past this the picture is coarser than the cells. The walls' shapes stay exact. */
const mostTexels = 4096;
const leastWallMetres = 4;

/** GLSL for reading a GroundPicture. Its smaller levels serve as blurs, which say how much wall is round a place. */
export const pictureReader = /* glsl */ `
  uniform sampler2D picture;
  uniform vec2 texels;
  uniform vec2 metres;
  uniform float wallHeight;
  float wallAt(vec2 place, float level) { return textureLod(picture, place / metres, level).a; }
  float levelFor(float blurMetres) { return log2(blurMetres * texels.x / metres.x); }
`;

/** The uniforms of a texture with the grounds' colours, whose alpha is 1 on walls. */
export function groundPicture(terrain: Terrain) {
  const longestSide = Math.min(mostTexels, Math.max(terrain.width, terrain.height));
  const { pixels, width, height } = paintTerrain(terrain, longestSide, (ground) => [
    groundColour(ground),
    isWall(ground) ? 255 : 0,
  ]);
  const picture = new DataTexture(new Uint8Array(pixels.buffer), width, height);
  Object.assign(picture, { magFilter: LinearFilter, minFilter: LinearMipmapLinearFilter, generateMipmaps: true });
  picture.needsUpdate = true;
  return {
    picture: { value: picture },
    texels: { value: new Vector2(width, height) },
    metres: { value: new Vector2(terrain.width, terrain.height).multiplyScalar(terrain.cell) },
    wallHeight: { value: Math.max(leastWallMetres, 1.5 * terrain.cell) },
  };
}

export type GroundPicture = ReturnType<typeof groundPicture>;
