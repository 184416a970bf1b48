import { Vector3 } from "three";
import { none, rowOf, type Snapshot } from "../api/snapshot";
import { css } from "../look/colours";
import type { Lens } from "../render/lens";
import { leadingRow } from "../watch/selection";
import type { Session } from "../watch/session";
import type { Motion } from "./motion";

const mostLabels = 40;

/** Names over the map. They are elements of the page, so their text is never markup and is sharp at any zoom. */
export class Labels {
  private readonly pool: { element: HTMLElement; shown: string }[] = [];
  private readonly screen = new Vector3();
  private used = 0;

  constructor(
    private readonly session: Session,
    private readonly lens: Lens,
    private readonly parent: HTMLElement,
  ) {}

  paint(motion: Motion, pointedAt?: number): void {
    const { battle, cast } = this.session;
    const { snapshot, shown } = motion;
    this.used = 0;

    const inView = [...battle.points.keys()].filter((row) =>
      this.lens.toScreen(...battle.points[row].at, 0, this.screen),
    );
    for (const row of inView.length <= mostLabels ? inView : []) {
      const { at, radius, name } = battle.points[row];
      const owner = snapshot.points.owner[row];
      // It stands beyond the ring's far edge, clear of the fighting.
      const away = this.screen
        .setFromMatrixColumn(this.lens.camera.matrixWorld, 1)
        .setZ(0)
        .setLength(radius * 1.16);
      const colour = owner === none ? "" : css(cast.sideColour(owner));
      this.place([at[0] + away.x, at[1] + away.y, 0], name + this.noteOn(row, snapshot), "point", colour);
    }

    const { type, id, team } = snapshot.actors;
    const selection = this.session.selection.value;
    const leading = leadingRow(snapshot, selection);
    for (const row of new Set([leading, rowOf(snapshot, pointedAt ?? 0)])) {
      if (row === none) continue;
      const isSquad = row === leading && selection && "squad" in selection;
      const name = isSquad ? `Squad ${selection.squad}` : cast.actorName(type[row], id[row]);
      this.place([shown.x[row], shown.y[row], shown.z[row]], name, "actor", css(cast.teamColours[team[row]]));
    }
    for (const label of this.pool.splice(this.used)) label.element.remove();
  }

  private noteOn(point: number, { intel, points }: Snapshot): string {
    if (!this.session.shows("knowledge")) return "";
    const enemies = intel.enemies[this.session.knowingSide.value * points.count + point];
    return enemies > 0 ? ` · about ${enemies} ${enemies === 1 ? "enemy" : "enemies"}` : "";
  }

  private place(at: readonly [number, number, number], text: string, kind: string, colour: string): void {
    if (!this.lens.toScreen(...at, this.screen)) return;
    this.pool[this.used] ??= { element: this.parent.appendChild(document.createElement("span")), shown: "" };
    const label = this.pool[this.used++];
    const position = `${Math.round(this.screen.x)}px ${Math.round(this.screen.y)}px`;
    const shown = [text, kind, colour, position].join();
    if (shown === label.shown) return;
    label.shown = shown;
    const { element } = label;
    if (element.textContent !== text) element.textContent = text;
    element.className = `map-label of-${kind}`;
    element.style.translate = position;
    element.style.setProperty("--team", colour);
  }
}
