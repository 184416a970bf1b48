import { Vector3 } from "three";
import type { Zone } from "../api/protocol";
import { none, rowOf, type Snapshot } from "../api/snapshot";
import { css } from "../look/colours";
import type { Lens } from "../render/lens";
import type { Selection } from "../watch/link";
import { leadingRow } from "../watch/selection";
import type { Session } from "../watch/session";
import type { Clutter } from "./clutter";
import type { Motion } from "./motion";

const mostLabels = 40;
/** A point's label clears the outer ring, and the badges of those who stand on it. */
const ringMargin = { share: 1.16, pixels: 6 };
const actorMarginPixels = 18;
/** Where a label may stand, best first: above, below, right and left of its subject, and then further out. */
const berths = [0, 20, 44].flatMap((further) =>
  [
    [0, -1],
    [0, 1],
    [1, 0],
    [-1, 0],
  ].map(([across, down]) => ({ across, down, further })),
);
/** In cells of clutter. A label moves only to gain more than this, or it would jump about in a fight. */
const leastGain = 1.5;

interface Label {
  element: HTMLElement;
  width: number;
  height: number;
  berth: number;
  shown: string;
}

/** What a label stands beside: a place on screen, and how far the thing reaches from it, in pixels. */
interface Subject {
  x: number;
  y: number;
  across: number;
  down: number;
}

/** Names over the map. They are elements of the page, so their text is never markup and is sharp at any zoom. */
export class Labels {
  private labels = new Map<string, Label>();
  private unused = new Map<string, Label>();
  private readonly screen = new Vector3();

  constructor(
    private readonly session: Session,
    private readonly lens: Lens,
    private readonly clutter: Clutter,
    private readonly parent: HTMLElement,
  ) {}

  paint(motion: Motion, pointedAt?: number): void {
    [this.unused, this.labels] = [this.labels, this.unused];
    for (const cover of document.querySelectorAll<HTMLElement>("[data-covers-map]")) {
      this.clutter.add(cover.offsetLeft, cover.offsetTop, cover.offsetWidth, cover.offsetHeight);
    }
    const leading = leadingRow(motion.snapshot, this.session.selection.value);
    const pointed = rowOf(motion.snapshot, pointedAt ?? 0);
    this.nameActor(motion, leading, this.session.selection.value);
    this.namePoints(motion.snapshot);
    // This one is last, so that moving the pointer shifts no other.
    if (pointed !== leading) this.nameActor(motion, pointed);
    for (const { element } of this.unused.values()) element.remove();
    this.unused.clear();
  }

  private nameActor({ snapshot, shown }: Motion, row: number, selection?: Selection): void {
    const { cast } = this.session;
    const { type, id, team } = snapshot.actors;
    if (row === none || !this.lens.toScreen(shown.x[row], shown.y[row], shown.z[row], this.screen)) return;
    const name = selection && "squad" in selection ? `Squad ${selection.squad}` : cast.actorName(type[row], id[row]);
    const subject = { x: this.screen.x, y: this.screen.y, across: actorMarginPixels, down: actorMarginPixels };
    this.place(`actor ${id[row]}`, subject, name, css(cast.teamColours[team[row]]));
  }

  private namePoints(snapshot: Snapshot): void {
    const { battle, cast } = this.session;
    const { lens, screen } = this;
    const inView = [...battle.points.keys()].filter((row) =>
      lens.frustum.containsPoint(screen.set(...battle.points[row].at, 0)),
    );
    if (inView.length > mostLabels) return;
    const rings = inView.map((row) => this.ringOnScreen(battle.points[row]));
    // A name that lay in another point's ring would seem to be that one's.
    for (const { x, y, across, down } of rings) this.clutter.add(x - across / 2, y - down / 2, across, down);
    inView.forEach((row, index) => {
      const owner = snapshot.points.owner[row];
      const text = battle.points[row].name + this.noteOn(row, snapshot);
      this.place(`point ${row}`, rings[index], text, owner === none ? "" : css(cast.sideColour(owner)));
    });
  }

  private ringOnScreen({ at, radius }: Zone): Subject {
    const { lens, screen } = this;
    const reach = radius * ringMargin.share;
    const away = screen.setFromMatrixColumn(lens.camera.matrixWorld, 1).setZ(0).setLength(reach);
    lens.toScreen(at[0] + away.x, at[1] + away.y, 0, screen);
    const farEdge = screen.y;
    lens.toScreen(...at, 0, screen);
    const { x, y, z: scale } = screen;
    return { x, y, across: reach * scale + ringMargin.pixels, down: y - farEdge + ringMargin.pixels };
  }

  private noteOn(point: number, { intel, points }: Snapshot): string {
    if (!this.session.shows("knowledge")) return "";
    const enemies = intel.enemies[this.session.knowingSide.value * points.count + point];
    return enemies > 0 ? ` · about ${enemies} ${enemies === 1 ? "enemy" : "enemies"}` : "";
  }

  private create(): Label {
    const element = Object.assign(document.createElement("span"), { className: "map-label" });
    return { element: this.parent.appendChild(element), width: 0, height: 0, berth: 0, shown: "" };
  }

  private place(key: string, subject: Subject, text: string, colour: string): void {
    const label = this.unused.get(key) ?? this.create();
    this.unused.delete(key);
    this.labels.set(key, label);
    const { element } = label;
    if (element.textContent !== text) {
      element.textContent = text;
      Object.assign(label, { width: element.offsetWidth, height: element.offsetHeight });
    }

    const { width, height } = label;
    const corners = berths.map(({ across, down, further }) => ({
      left: Math.round(subject.x + across * (subject.across + further + width / 2) - width / 2),
      top: Math.round(subject.y + down * (subject.down + further + height / 2) - height / 2),
    }));
    const costs = corners.map(
      ({ left, top }, berth) => this.clutter.under(left, top, width, height) + berths[berth].further / 10,
    );
    const least = Math.min(...costs);
    if (costs[label.berth] > least + leastGain) label.berth = costs.indexOf(least);
    const { left, top } = corners[label.berth];
    this.clutter.add(left, top, width, height);

    const shown = [colour, left, top].join();
    if (shown === label.shown) return;
    label.shown = shown;
    element.style.translate = `${left}px ${top}px`;
    element.style.setProperty("--team", colour);
  }
}
