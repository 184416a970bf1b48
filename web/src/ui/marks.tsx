import { type Colour, css } from "../look/colours";
import { type SymbolName, symbolPaths } from "../look/symbols";

/** A style under which CSS finds a team's colour as `var(--team)`. */
export function tinted(colour: Colour): Record<string, string> {
  return { "--team": css(colour) };
}

export function Glyph({ symbol, colour, size = 14 }: { symbol: SymbolName; colour?: Colour; size?: number }) {
  return (
    <svg class="glyph" viewBox="-10 -10 20 20" width={size} height={size} aria-hidden="true">
      <path d={symbolPaths[symbol]} fill={colour === undefined ? "currentColor" : css(colour)} />
    </svg>
  );
}

export function TeamTag({ name, colour }: { name: string; colour: Colour }) {
  return (
    <span class="team-tag" style={tinted(colour)}>
      <span class="clipped">{name}</span>
    </span>
  );
}
