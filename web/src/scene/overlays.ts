import type { Death } from "../api/protocol";
import { none, rowOf } from "../api/snapshot";
import { flash, highlight, ink, mix, white } from "../look/colours";
import type { Ring } from "../render/rings";
import type { Stage } from "../render/stage";
import type { Place } from "../render/strokes";
import { membersOf, selectedRows, squadRowOf } from "../watch/selection";
import type { Session } from "../watch/session";
import { figureScale } from "./actors";
import { lamplight } from "./lamplight";
import type { Motion } from "./motion";

/** Shared among the selected actors. */
const sightRays = 720;
/** What a re-run said is dropped once the playhead is this far from it, in seconds at the playing speed. */
const freshSeconds = 4;

const placeOf = ({ shown }: Motion, row: number): Place => [shown.x[row], shown.y[row], shown.z[row]];

function isFresh({ battle, speed }: Session, { snapshot }: Motion, tick: number): boolean {
  return Math.abs(snapshot.tick - tick) <= freshSeconds * battle.tick_rate * Math.max(1, speed.value);
}

/** Many lines are drawn fainter than few. */
const opacityFor = (lines: number) => Math.min(0.85, 0.25 + 30 / lines);

function paintRoutes(session: Session, motion: Motion, { strokes, rings }: Stage): void {
  const answer = session.inquiries.routes.value;
  if (!answer || !isFresh(session, motion, answer.tick)) return;
  const walkers = answer.routes.filter(({ route }) => route.length > 1);
  const opacity = opacityFor(walkers.length);
  for (const { team, route } of walkers) {
    const colour = session.cast.teamColours[team];
    strokes.addPath(route, { colour, opacity, width: 1 + opacity });
    rings.add(...route[route.length - 1], 0, { colour, radius: 0.4, leastPixels: 3.5 * opacity, fill: opacity });
  }
}

function paintTasks({ battle, cast }: Session, motion: Motion, { strokes }: Stage): void {
  const { squads } = motion.snapshot;
  const opacity = opacityFor(squads.count);
  for (let squad = 0; squad < squads.count; squad++) {
    const leader = rowOf(motion.snapshot, squads.leader[squad]);
    if (leader === none || squads.task[squad] === none) continue;
    const stroke = { colour: cast.teamColours[squads.team[squad]], opacity, width: 1 + opacity, dash: 10 };
    strokes.add(placeOf(motion, leader), battle.points[squads.task[squad]].at, stroke);
  }
}

function paintSight({ battle, terrain, selection }: Session, motion: Motion, { fans }: Stage): void {
  const rows = selectedRows(motion.snapshot, selection.value);
  for (const row of rows) {
    const [x, y] = placeOf(motion, row);
    const { sight } = battle.types[motion.snapshot.actors.type[row]];
    const outline = lamplight(terrain, x, y, sight, 4 * Math.ceil(sightRays / 4 / Math.sqrt(rows.length)));
    fans.add([x, y], outline, flash, 0.42 / rows.length ** 0.7);
  }
}

function paintKnownEnemies({ battle, cast, knowingSide }: Session, motion: Motion, { rings }: Stage): void {
  const { actors } = motion.snapshot;
  const side = knowingSide.value;
  const leastPixels = actors.count > 1000 ? 3 : 10;
  const ring: Ring = { colour: cast.sideColour(side), radius: 1.4, leastPixels, line: 0.9 };
  for (let row = 0; row < actors.count; row++) {
    if (battle.teams[actors.team[row]].side === side || !((actors.knownTo[row] >>> side) & 1)) continue;
    rings.add(motion.shown.x[row], motion.shown.y[row], motion.shown.z[row], ring);
  }
}

/** Unlike the other overlays, this is painted only when the deaths change. */
export function paintDeathMap({ cast }: Session, deaths: Death[], { stains }: Stage): void {
  const few = deaths.length < 2000;
  const stain: Ring = { colour: 0, radius: 5, leastPixels: few ? 12 : 4, fill: few ? 0.4 : 0.2, blurred: true };
  const dot: Ring = { colour: 0, radius: 0.35, leastPixels: 1.8, fill: 0.9 };
  const darkened = cast.teamColours.map((colour) => mix(colour, ink, 0.5));
  stains.clear();
  for (const { team, at } of deaths) {
    stain.colour = cast.teamColours[team];
    stains.add(at[0], at[1], 0, stain);
    dot.colour = darkened[team];
    if (few) stains.add(at[0], at[1], 0, dot);
  }
  stains.commit();
}

export function paintOverlays(session: Session, motion: Motion, stage: Stage): void {
  if (session.shows("sight")) paintSight(session, motion, stage);
  if (session.shows("routes")) paintRoutes(session, motion, stage);
  if (session.shows("tasks")) paintTasks(session, motion, stage);
  if (session.shows("knowledge")) paintKnownEnemies(session, motion, stage);
}

/** Rings round the selected actors, their squad and the one pointed at, and lines to their goal and target. */
export function paintSelection(session: Session, motion: Motion, stage: Stage, pointedAt?: number): void {
  const { snapshot } = motion;
  const selection = session.selection.value;
  const encircle = (row: number, style: Partial<Ring>, grow = 1, layer = stage.rings) => {
    const radius = 2.6 * figureScale * session.battle.types[snapshot.actors.type[row]].radius * grow;
    const [x, y, z = 0] = placeOf(motion, row);
    layer.add(x, y, z, { colour: ink, line: 0.9, radius, leastPixels: 13 * grow, ...style });
  };
  const selected = selectedRows(snapshot, selection);
  for (const row of membersOf(snapshot, squadRowOf(snapshot, selection))) {
    if (!selected.includes(row)) encircle(row, { colour: highlight, width: 1.5 }, 0.8, stage.groundRings);
  }
  for (const row of selected) {
    encircle(row, { width: 4.5 });
    encircle(row, { colour: highlight, line: 1, width: 2.5 }, 0.94);
  }
  const pointed = rowOf(snapshot, pointedAt ?? 0);
  if (pointed !== none) encircle(pointed, { colour: white, width: 2.5 }, 1.15);

  const explanation = session.inquiries.answer.value?.explanation;
  if (!explanation || selected.length === 0 || !isFresh(session, motion, explanation.tick)) return;
  const { route, actor } = explanation;
  stage.strokes.addPath(route, { colour: ink, opacity: 0.55, width: 4 });
  stage.strokes.addPath(route, { colour: highlight, opacity: 1, width: 2 });
  if (route.length > 1) {
    stage.rings.add(...route[route.length - 1], 0, { colour: ink, radius: 0.4, leastPixels: 4, fill: 0.8 });
  }
  const target = rowOf(snapshot, actor?.target ?? 0);
  if (target === none) return;
  encircle(target, { width: 2.5, dashes: 4 });
  const aim = { colour: ink, opacity: 0.8, width: 1.5, dash: 7 };
  stage.strokes.add(placeOf(motion, selected[0]), placeOf(motion, target), aim);
}
