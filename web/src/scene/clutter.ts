import type { Vector2 } from "three";

const cellPixels = 8;

/** Which parts of the screen are taken, coarsely, so that labels can keep off them. Boxes are in pixels. */
export class Clutter {
  private taken = new Uint8Array(0);
  private columns = 0;
  private rows = 0;

  clear(viewport: Vector2): void {
    this.columns = Math.ceil(viewport.x / cellPixels);
    this.rows = Math.ceil(viewport.y / cellPixels);
    if (this.taken.length === this.columns * this.rows) this.taken.fill(0);
    else this.taken = new Uint8Array(this.columns * this.rows);
  }

  add(left: number, top: number, width: number, height: number): void {
    const first = Math.max(0, Math.floor(left / cellPixels));
    const right = Math.min(this.columns, (left + width) / cellPixels);
    const bottom = Math.min(this.rows, (top + height) / cellPixels);
    for (let row = Math.max(0, Math.floor(top / cellPixels)); row < bottom; row++) {
      for (let column = first; column < right; column++) this.taken[row * this.columns + column] = 1;
    }
  }

  /** How many of a box's cells are taken or off the screen. */
  under(left: number, top: number, width: number, height: number): number {
    let count = 0;
    for (let row = Math.floor(top / cellPixels); row * cellPixels < top + height; row++) {
      for (let column = Math.floor(left / cellPixels); column * cellPixels < left + width; column++) {
        count += column < 0 || column >= this.columns ? 1 : (this.taken[row * this.columns + column] ?? 1);
      }
    }
    return count;
  }
}
