/** SVG paths in a box from -12 to 12, of about equal weight. The map and the panels both draw from these. */
export const symbolPaths = {
  circle: "M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0Z",
  square: "M-6.5-6.5h13v13h-13Z",
  triangle: "M0-9 8.5 6.5h-17Z",
  star: "M0-9.5 2.9-3.5 9.4-2.6 4.7 2 5.8 8.5 0 5.4-5.8 8.5-4.7 2-9.4-2.6-2.9-3.5Z",
  plus: "M-3-8h6v5h5v6h-5v5h-6v-5h-5v-6h5Z",
  diamond: "M0-9 8 0 0 9-8 0Z",
  wedge: "M0 9 8.5-6.5h-17Z",
  bar: "M-9-4h18v8h-18Z",
  arch: "M-7 7v-7a7 7 0 0 1 14 0v7h-4.5v-6h-5v6Z",
  hourglass: "M-7-8h14L2.5 0 7 8h-14L-2.5 0Z",
  cross: "M-7-4.5-4.5-7 0-2.5 4.5-7 7-4.5 2.5 0 7 4.5 4.5 7 0 2.5-4.5 7-7 4.5-2.5 0Z",
} as const;

export type SymbolName = keyof typeof symbolPaths;

export const symbolNames = Object.keys(symbolPaths) as SymbolName[];

/** No living actor has this one. */
export const deathSymbol: SymbolName = "cross";

const familiar = new Map<string, SymbolName>([
  ["rifleman", "circle"],
  ["mg", "square"],
  ["sniper", "triangle"],
  ["officer", "star"],
  ["medic", "plus"],
  ["anti_tank", "diamond"],
  ["engineer", "wedge"],
]);

/** The built-in classes keep their symbols in every mission, and other types take those that are left first. */
export function symbolsForTypes(names: string[]): SymbolName[] {
  const claimed = [...familiar.values()];
  const spare = [
    ...symbolNames.filter((name) => name !== deathSymbol && !claimed.includes(name)),
    ...claimed.reverse(),
  ];
  let taken = 0;
  return names.map((name) => familiar.get(name) ?? spare[taken++ % spare.length]);
}
