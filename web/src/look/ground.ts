import { type Colour, channels, mix } from "./colours";

export interface Ground {
  name: string;
  walkable: boolean;
  opaque: boolean;
  speed: number;
}

export interface Terrain {
  /** In cells. */
  width: number;
  height: number;
  /** Metres. */
  cell: number;
  grounds: Ground[];
  /** Indices of grounds, row by row from the south-west corner. */
  cells: Uint8Array;
}

export const wallColour: Colour = 0xece9e0;

export function isWall(ground: Ground): boolean {
  return ground.opaque && !ground.walkable;
}

export function groundColour(ground: Omit<Ground, "name">): Colour {
  if (!ground.walkable) return ground.opaque ? wallColour : 0x6fa0ae;
  return mix(0x756246, ground.opaque ? 0x74966a : 0xb0b29c, ground.speed);
}

export interface Painting {
  width: number;
  height: number;
  /** RGBA, south row first. */
  pixels: Uint8ClampedArray<ArrayBuffer>;
}

/** A picture `longestSide` pixels long, in which each pixel takes the cell under its middle. */
export function paintTerrain(
  terrain: Terrain,
  longestSide: number,
  paint: (ground: Ground) => [colour: Colour, alpha: number],
): Painting {
  const stride = Math.max(terrain.width, terrain.height) / longestSide;
  const width = Math.max(1, Math.round(terrain.width / stride));
  const height = Math.max(1, Math.round(terrain.height / stride));
  const bytes = terrain.grounds.map(paint).flatMap(([colour, alpha]) => [...channels(colour), alpha]);
  const palette = new Uint32Array(Uint8Array.from(bytes).buffer);
  const words = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    const row = Math.floor(((y + 0.5) * terrain.height) / height) * terrain.width;
    for (let x = 0; x < width; x++) {
      words[y * width + x] = palette[terrain.cells[row + Math.floor(((x + 0.5) * terrain.width) / width)]];
    }
  }
  return { width, height, pixels: new Uint8ClampedArray(words.buffer) };
}
