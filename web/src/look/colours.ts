/** A colour as 0xRRGGBB, in sRGB. */
export type Colour = number;

export const ink: Colour = 0x14181d;
export const white: Colour = 0xffffff;
export const unowned: Colour = 0x6d7680;
export const highlight: Colour = 0xffd45e;
export const flash: Colour = 0xfff6cf;

// After Okabe and Ito's set: neighbours in this order differ in lightness or along the blue-yellow axis, which the
// common kinds of colour blindness leave intact. Each reads on both the pale map and the dark panels.
const teamColours = new Map<string, Colour>([
  ["red", 0xe8552f],
  ["blue", 0x2a7fe8],
  ["yellow", 0xf0d030],
  ["green", 0x0b9a78],
  ["pink", 0xeb96c8],
  ["purple", 0x7a48b8],
  ["cyan", 0x62d0ee],
  ["orange", 0xf29d1e],
  ["brown", 0x8a5a34],
  ["black", 0x4a5058],
]);

/** A team that is named for a colour gets it, and the rest take the others in order. */
export function coloursForTeams(names: string[]): Colour[] {
  const lowered = names.map((name) => name.toLowerCase());
  const unclaimed = [...teamColours].filter(([name]) => !lowered.includes(name)).map(([, colour]) => colour);
  const spare = unclaimed.length > 0 ? unclaimed : [...teamColours.values()];
  let taken = 0;
  return lowered.map((name) => teamColours.get(name) ?? spare[taken++ % spare.length]);
}

export function channels(colour: Colour): [number, number, number] {
  return [colour >> 16, (colour >> 8) & 255, colour & 255];
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  const ends = channels(to);
  return channels(from).reduce(
    (sum, start, index) => (sum << 8) | Math.round(start + (ends[index] - start) * share),
    0,
  );
}

export function css(colour: Colour): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}
