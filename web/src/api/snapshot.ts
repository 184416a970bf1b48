// Reads a frame of the stream. docs/protocol.md gives the bytes.

const format = 1;
const stepsPerMetre = 32;

/** Health and progress run from 0 to this. */
export const wholeShare = 255;
/** In a column of indices. */
export const none = -1;

const layout = {
  actors: ["id", "x", "y", "z", "facing", "health", "team", "doing", "type", "squad", "knownTo"],
  shots: ["age", "team", "type", "x", "y", "z", "dx", "dy", "dz"],
  squads: ["team", "number", "leader", "task"],
  points: ["owner", "claimant", "progress", "contested"],
  teams: ["score", "kills", "deaths", "alive"],
  intel: ["enemies"],
} as const;

const lengths = new Set(["x", "y", "z", "dx", "dy", "dz"]);

type Table<Column extends string> = Record<Column, Float64Array> & { count: number };

/** One tick as tables of columns. Lengths are metres, and actors come by rising id. */
export type Snapshot = { tick: number } & { [Name in keyof typeof layout]: Table<(typeof layout)[Name][number]> };

class Reader {
  private at = 0;
  private readonly view: DataView;

  constructor(private readonly buffer: ArrayBuffer) {
    this.view = new DataView(buffer);
  }

  byte(): number {
    return this.view.getUint8(this.at++);
  }

  word(): number {
    this.at += 4;
    return this.view.getUint32(this.at - 4, true);
  }

  column(rows: number, scale: number): Float64Array {
    const head = this.byte();
    const planes = head & 15;
    const bytes = new Uint8Array(this.buffer, this.at, planes * rows);
    this.at += bytes.length;
    const values = new Float64Array(rows);
    if (planes === 0) return values;
    const zigzagged = head >= 128;
    for (let row = 0; row < rows; row++) {
      let value = 0;
      for (let plane = planes - 1; plane >= 0; plane--) value = value * 256 + bytes[plane * rows + row];
      if (zigzagged) value = bytes[row] & 1 ? -(value + 1) / 2 : value / 2;
      values[row] = value * scale;
    }
    return values;
  }

  table(names: readonly string[]): object {
    const count = this.word();
    const columns = Array.from({ length: this.byte() }, (_, index) =>
      this.column(count, lengths.has(names[index]) ? 1 / stepsPerMetre : 1),
    );
    return { count, ...Object.fromEntries(names.map((name, index) => [name, columns[index]])) };
  }
}

export function decodeSnapshot(buffer: ArrayBuffer): Snapshot {
  const reader = new Reader(buffer);
  const found = reader.byte();
  if (found !== format) throw new Error(`This page reads frames of format ${format}, not ${found}. Reload it.`);
  const tick = reader.word();
  reader.byte(); // The number of tables. Any that a later version adds come last, and are left unread.
  const tables = Object.entries(layout).map(([name, columns]) => [name, reader.table(columns)]);
  const snapshot: Snapshot = { tick, ...Object.fromEntries(tables) };
  const { id } = snapshot.actors;
  for (let row = 1; row < id.length; row++) id[row] += id[row - 1];
  return snapshot;
}

/** `none` if that actor is not alive. */
export function rowOf({ actors }: Snapshot, id: number): number {
  let [low, high] = [0, actors.count];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (actors.id[middle] < id) low = middle + 1;
    else high = middle;
  }
  return actors.id[low] === id ? low : none;
}
