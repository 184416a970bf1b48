import { MathUtils, Vector3 } from "three";
import { none, wholeShare } from "../api/snapshot";
import { symbolNames } from "../look/symbols";
import type { Badge } from "../render/badges";
import type { Figure } from "../render/figures";
import type { Ring } from "../render/rings";
import type { Stage } from "../render/stage";
import type { Walls } from "../render/walls";
import type { Session } from "../watch/session";
import type { Clutter } from "./clutter";
import type { Motion } from "./motion";

/** Figures are drawn larger than life, as on a war-games table. */
export const figureScale = 1.35;
/** As a figure's height on screen grows through this range, its badge rises from its feet to above its head. */
const figurePixels = { first: 13, whole: 22 };
const badgePixels = { largest: 17, leastWhenFew: 14, leastInCrowd: 4.5 };
const unknownOpacity = 0.16;
const hiddenOpacity = 0.5;
/** Further off than this, in pixels a metre, a wall is too low on screen to seem to carry a badge. */
const leastScaleForHiding = 1.5;
const pickPixels = 14;

/** Draws every actor as a badge, adds a figure to those near the camera, and finds the one under the pointer. */
export class ActorPainter {
  /** Where the last picture has each row's badge and body: x, and the y of its top and bottom. NaN if out of view. */
  private drawn = new Float32Array(0);
  private drawnIds: Float64Array = new Float64Array(0);
  private readonly symbols: number[];
  private readonly weapons: number[];

  constructor(
    private readonly session: Session,
    private readonly stage: Stage,
    private readonly walls: Walls,
  ) {
    this.symbols = session.cast.symbols.map((name) => symbolNames.indexOf(name));
    this.weapons = session.battle.types.map(({ weapon }) => (weapon ? Math.min(3.2, 0.4 + weapon.range / 34) : 0));
  }

  paint({ snapshot: { actors }, shown }: Motion, clutter: Clutter): void {
    const { battle, cast } = this.session;
    const { lens, badges, figures, groundRings } = this.stage;
    const knower = this.session.shows("knowledge") ? this.session.knowingSide.value : none;
    const crowding = MathUtils.smoothstep(Math.log10(actors.count), 2, 3.8);
    const roominess = MathUtils.clamp(lens.viewport.value.y / 750, 1, 1.3);
    const largest = roominess * badgePixels.largest;
    const least = roominess * MathUtils.lerp(badgePixels.leastWhenFew, badgePixels.leastInCrowd, crowding);
    if (this.drawn.length < 3 * actors.count) this.drawn = new Float32Array(6 * actors.count);
    const drawn = this.drawn.fill(Number.NaN);
    this.drawnIds = actors.id;

    // One of each is filled in for every actor, so that the loop allocates nothing.
    const screen = new Vector3();
    const badge: Badge = { colour: 0, symbol: 0, pixels: 0.5, opacity: 0.5, lift: 0.5, health: 0.5 };
    const figure: Figure = { radius: 0.5, height: 0.5, colour: 0, weapon: 0.5, heading: 0.5 };
    const shadow: Ring = { colour: 0x1c2330, radius: 0.5, fill: 0.55, blurred: true };
    for (let row = 0; row < actors.count; row++) {
      const x = shown.x[row];
      const y = shown.y[row];
      const z = shown.z[row];
      if (!lens.toScreen(x, y, z, screen)) continue;
      const team = actors.team[row];
      const kind = actors.type[row];
      const type = battle.types[kind];
      const known = knower === none || battle.teams[team].side === knower || (actors.knownTo[row] >>> knower) & 1;
      const height = type.height * figureScale;
      const radius = type.radius * figureScale;
      const risen = known ? MathUtils.smoothstep(height * screen.z, figurePixels.first, figurePixels.whole) : 0;
      drawn[3 * row] = screen.x;
      drawn[3 * row + 2] = screen.y;

      badge.colour = cast.teamColours[team];
      badge.symbol = this.symbols[kind];
      badge.pixels = MathUtils.clamp(7 * radius * screen.z, least, largest);
      const hidden = screen.z > leastScaleForHiding && this.walls.hides(x, y, z + risen * height, lens.camera.position);
      badge.opacity = known ? (hidden ? hiddenOpacity : 1) : unknownOpacity;
      badge.lift = risen * (badge.pixels * 0.6 + radius * screen.z * 0.6);
      badge.health = risen > 0.5 ? actors.health[row] / wholeShare : 1;
      badges.add(x, y, z + risen * height, badge);

      if (risen > 0) {
        figure.radius = radius;
        figure.height = height;
        figure.colour = badge.colour;
        figure.weapon = this.weapons[kind];
        figure.heading = shown.heading[row];
        figures.add(x, y, z, figure);
        shadow.radius = radius * 2;
        groundRings.add(x + radius * 0.6, y - radius * 0.45, 0, shadow);
        lens.toScreen(x, y, z + risen * height, screen);
      }
      drawn[3 * row + 1] = screen.y - badge.lift;
      const half = badge.pixels / 2;
      clutter.add(
        screen.x - half,
        drawn[3 * row + 1] - half,
        badge.pixels,
        drawn[3 * row + 2] - drawn[3 * row + 1] + badge.pixels,
      );
    }
  }

  /** The id of the actor nearest these pixels, if one is close. */
  pick(x: number, y: number): number | undefined {
    const { drawn, drawnIds } = this;
    let nearest: number | undefined;
    let least = pickPixels ** 2;
    for (let row = 0; row < drawnIds.length; row++) {
      const gap = (drawn[3 * row] - x) ** 2 + Math.max(0, drawn[3 * row + 1] - y, y - drawn[3 * row + 2]) ** 2;
      if (gap < least) [least, nearest] = [gap, drawnIds[row]];
    }
    return nearest;
  }
}
