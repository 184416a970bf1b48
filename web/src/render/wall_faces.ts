import { isWall, type Terrain } from "../look/ground";

/** Cells from `left` and `bottom` up to, but not including, `right` and `top`. */
export interface CellBox {
  left: number;
  bottom: number;
  right: number;
  top: number;
}

/** Calls `found` with each longest run from `start` to `end` in which `test` holds. */
function findRuns(
  start: number,
  end: number,
  test: (at: number) => boolean,
  found: (from: number, to: number) => void,
) {
  for (let at = start; at < end; at++) {
    if (!test(at)) continue;
    const from = at;
    while (at < end && test(at)) at++;
    found(from, at);
  }
}

/**
 * The roofs and open sides of the walls in a box, merged into long quads: x, y and z of four corners each,
 * anticlockwise from outside, in cells and with a height of 1.
 */
export function wallFaces(terrain: Terrain, { left, bottom, right, top }: CellBox): number[] {
  const { width, height, cells } = terrain;
  const solid = terrain.grounds.map(isWall);
  const wall = (x: number, y: number) => x >= 0 && y >= 0 && x < width && y < height && solid[cells[y * width + x]];
  const corners: number[] = [];
  const side = (x0: number, y0: number, x1: number, y1: number) =>
    corners.push(x0, y0, 0, x1, y1, 0, x1, y1, 1, x0, y0, 1);

  // A roof grows northwards for as long as each row has the same run.
  let roofsBelow = new Map<number, number>();
  for (let y = bottom; y < top; y++) {
    const roofs = new Map<number, number>();
    const roof = (from: number, to: number) => {
      const run = from * (width + 1) + to;
      const at = roofsBelow.get(run) ?? corners.push(from, y, 1, to, y, 1, to, y, 1, from, y, 1) - 12;
      corners[at + 7] = corners[at + 10] = y + 1;
      roofs.set(run, at);
    };
    findRuns(left, right, (x) => wall(x, y), roof);
    roofsBelow = roofs;
    const open = (step: number) => (x: number) => wall(x, y) && !wall(x, y + step);
    findRuns(left, right, open(-1), (from, to) => side(from, y, to, y));
    findRuns(left, right, open(1), (from, to) => side(to, y + 1, from, y + 1));
  }
  for (let x = left; x < right; x++) {
    const open = (step: number) => (y: number) => wall(x, y) && !wall(x + step, y);
    findRuns(bottom, top, open(-1), (from, to) => side(x, to, x, from));
    findRuns(bottom, top, open(1), (from, to) => side(x + 1, from, x + 1, to));
  }
  return corners;
}
