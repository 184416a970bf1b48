import type { Pose } from "../render/rig";

export type Selection = { actor: number } | { team: number; squad: number };

export const overlayNames = ["routes", "tasks", "sight", "knowledge", "deaths"] as const;
export type OverlayName = (typeof overlayNames)[number];

/** All that an address says of a battle's page. */
export interface Link {
  battle: string;
  /** Without it, the page plays; with it, the page opens paused there. */
  seconds?: number;
  /** In place of a second: the live battle, or the end of one that is over. */
  latest?: boolean;
  selection?: Selection;
  overlays?: readonly OverlayName[];
  /** Whose knowledge is shown. */
  side?: number;
  pose?: Pose;
}

export const libraryAddress = "#/library";
const battlePrefix = "#/watch?";
const poseParts = ["x", "y", "z", "range", "bearing", "tilt"] as const;

export function addressOf({ battle, seconds, latest, selection, overlays = [], side, pose }: Link): string {
  const query = new URLSearchParams({ battle });
  if (latest) query.set("t", "end");
  else if (seconds !== undefined) query.set("t", String(Number(seconds.toFixed(4))));
  for (const [name, value] of Object.entries(selection ?? {})) query.set(name, String(value));
  if (overlays.length > 0) query.set("show", overlays.join(","));
  if (side && overlays.includes("knowledge")) query.set("side", String(side));
  if (pose) query.set("view", poseParts.map((part) => Number(pose[part].toFixed(2))).join(","));
  return battlePrefix + String(query).replace(/%2[CF]/g, decodeURIComponent);
}

/** Nothing if it is not a battle's address. Parts that make no sense are left out. */
export function parseAddress(hash: string): Link | undefined {
  const query = new URLSearchParams(hash.slice(battlePrefix.length));
  const battle = query.get("battle");
  if (!hash.startsWith(battlePrefix) || !battle) return undefined;

  const number = (name: string, form = /^\d{1,9}$/) =>
    form.test(query.get(name) ?? "") ? Number(query.get(name)) : undefined;
  const [actor, team, squad] = [number("actor"), number("team"), number("squad")];
  const link: Link = {
    battle,
    seconds: number("t", /^\d{1,6}(\.\d+)?$/),
    overlays: overlayNames.filter((name) => query.get("show")?.split(",").includes(name)),
    side: number("side"),
  };
  if (query.get("t") === "end") link.latest = true;
  if (actor !== undefined) link.selection = { actor };
  else if (team !== undefined && squad !== undefined) link.selection = { team, squad };

  const view = query.get("view")?.split(",").map(Number) ?? [];
  if (view.length === poseParts.length && view.every(Number.isFinite)) {
    const [x, y, z, range, bearing, tilt] = view;
    link.pose = { x, y, z, range, bearing, tilt };
  }
  return link;
}
