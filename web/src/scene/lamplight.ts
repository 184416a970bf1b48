import type { Terrain } from "../look/ground";
import type { Place } from "../render/strokes";

/**
 * The outline of what a lamp at (x, y) would light within `range`, anticlockwise and closed. It is a picture of the
 * map's opaque cells. What an actor did see is in its explanation.
 */
export function lamplight(terrain: Terrain, x: number, y: number, range: number, rays: number): Place[] {
  const { width, height, cell, cells, grounds } = terrain;
  const outline: Place[] = [];
  for (let ray = 0; ray <= rays; ray++) {
    const angle = (2 * Math.PI * (ray + 0.5)) / rays;
    const [east, north] = [Math.cos(angle), Math.sin(angle)];
    let column = Math.floor(x / cell);
    let row = Math.floor(y / cell);
    let reach = 0;
    do {
      const toSide = ((column + Number(east > 0)) * cell - x) / east;
      const toEnd = ((row + Number(north > 0)) * cell - y) / north;
      reach = Math.min(toSide, toEnd, range);
      if (toSide < toEnd) column += Math.sign(east);
      else row += Math.sign(north);
      if (column < 0 || row < 0 || column >= width || row >= height) break;
    } while (reach < range && !grounds[cells[row * width + column]].opaque);
    outline.push([x + east * reach, y + north * reach]);
  }
  return outline;
}
