import { effect, signal } from "@preact/signals";
import { Box3, Vector3 } from "three";
import { none, rowOf } from "../api/snapshot";
import { buildBoard } from "../render/board";
import { groundPicture } from "../render/ground_picture";
import { type Pose, Rig } from "../render/rig";
import { Stage } from "../render/stage";
import { Walls } from "../render/walls";
import { leadingRow, squadSelection } from "../watch/selection";
import type { Session } from "../watch/session";
import { ActorPainter } from "./actors";
import { Clutter } from "./clutter";
import { EffectPainter } from "./effects";
import { Labels } from "./labels";
import { Motion } from "./motion";
import { paintDeathMap, paintOverlays, paintSelection } from "./overlays";
import { paintZones } from "./zones";

/** How near the camera comes when it starts to follow someone. */
const followMetres = 130;
/** A press that moves further than this is a drag, not a click. */
const clickPixels = 5;

/** A session as a picture that can be pointed at. */
export class BattleView {
  readonly rig: Rig;
  /** The actor under the pointer, here or in a panel. */
  readonly pointedAt = signal<number | undefined>(undefined);
  /** The ground in view, as an SVG polygon's points in metres. */
  readonly footprint = signal("");

  private readonly stage: Stage;
  private readonly walls: Walls;
  private readonly actors: ActorPainter;
  private readonly effects: EffectPainter;
  private readonly clutter = new Clutter();
  private readonly labels: Labels;
  private readonly endings: (() => void)[];
  private motion?: Motion;

  constructor(
    private readonly session: Session,
    canvas: HTMLCanvasElement,
    labels: HTMLElement,
    pose?: Pose,
  ) {
    const { terrain, inquiries } = session;
    const stage = new Stage(canvas, (seconds) => this.paint(seconds));
    this.stage = stage;
    const picture = groundPicture(terrain);
    this.walls = new Walls(terrain, picture);
    stage.add(buildBoard(picture), this.walls);
    const bounds = new Box3(new Vector3(), new Vector3(terrain.width, terrain.height, 0).multiplyScalar(terrain.cell));
    this.rig = new Rig(stage.lens, canvas, bounds, () => stage.redraw());
    this.rig.pose = pose ?? this.rig.overview();
    this.actors = new ActorPainter(session, stage, this.walls);
    this.effects = new EffectPainter(session, stage);
    this.labels = new Labels(session, stage.lens, this.clutter, labels);
    this.listen(canvas);

    const { frame, selection, overlays, knowingSide, tracking } = session;
    const { answer, routes, deaths } = inquiries;
    const drawnFrom = [frame, selection, overlays, knowingSide, tracking, answer, routes, deaths.list, this.pointedAt];
    this.endings = drawnFrom.map((input) => input.subscribe(() => stage.redraw()));
    this.endings.push(
      effect(() => paintDeathMap(session, session.shows("deaths") ? deaths.list.value : [], stage)),
      effect(() => {
        if (tracking.value && selection.value) this.rig.glide({ range: Math.min(this.rig.pose.range, followMetres) });
      }),
    );
  }

  /** Stops following, and glides there. */
  go(pose: Partial<Pose>): void {
    this.session.tracking.value = false;
    this.rig.glide(pose);
  }

  /** Brings the selection into view, if it is not. */
  reveal(): void {
    const place = this.placeOfSelection();
    if (place && !this.stage.lens.frustum.containsPoint(place)) this.rig.glide({ ...place });
  }

  dispose(): void {
    for (const end of this.endings) end();
    this.rig.dispose();
    this.stage.dispose();
  }

  private listen(canvas: HTMLCanvasElement): void {
    let pressed = { x: 0, y: 0 };
    const dragged = (event: MouseEvent) => Math.hypot(event.x - pressed.x, event.y - pressed.y) > clickPixels;
    canvas.addEventListener("pointerdown", ({ x, y }) => {
      pressed = { x, y };
    });
    canvas.addEventListener("pointermove", (event) => {
      if (event.buttons === 1 && !event.shiftKey && dragged(event)) this.session.tracking.value = false;
      this.pointedAt.value = event.buttons ? undefined : this.actors.pick(event.offsetX, event.offsetY);
      canvas.classList.toggle("pointing", this.pointedAt.value !== undefined);
    });
    canvas.addEventListener("pointerleave", () => {
      this.pointedAt.value = undefined;
    });
    canvas.addEventListener("click", (event) => {
      if (!dragged(event)) this.selectAt(event);
    });
  }

  private selectAt(event: MouseEvent): void {
    const snapshot = this.motion?.snapshot;
    const actor = this.actors.pick(event.offsetX, event.offsetY);
    if (!snapshot || actor === undefined) {
      this.session.select(undefined);
      return;
    }
    const squad = snapshot.actors.squad[rowOf(snapshot, actor)];
    const wantsSquad = (event.shiftKey || event.detail > 1) && squad !== none;
    this.session.select(wantsSquad ? squadSelection(snapshot, squad) : { actor });
  }

  private placeOfSelection(): Vector3 | undefined {
    if (!this.motion) return undefined;
    const { snapshot, shown } = this.motion;
    const row = leadingRow(snapshot, this.session.selection.peek());
    return row === none ? undefined : new Vector3(shown.x[row], shown.y[row], shown.z[row]);
  }

  private advance(seconds: number): boolean {
    const { frame, status, battle } = this.session;
    if (frame.value && frame.value !== this.motion?.snapshot) {
      const ticksPerSecond = status.value?.playing ? status.value.speed * battle.tick_rate : 0;
      this.motion = new Motion(frame.value, this.motion, ticksPerSecond);
      this.effects.take(this.motion);
    }
    return this.motion?.advance(seconds) ?? false;
  }

  private paint(seconds: number): boolean {
    const { session, stage } = this;
    const moving = this.advance(seconds);
    const gliding = this.rig.advance(seconds, session.tracking.value ? this.placeOfSelection() : undefined);
    const wallsReady = this.walls.fit(stage.lens);
    this.footprint.value = stage.lens
      .footprint()
      .map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`)
      .join(" ");
    if (this.motion) {
      paintZones(session, this.motion.snapshot, stage);
      paintOverlays(session, this.motion, stage);
      this.effects.paint(this.motion);
      this.clutter.clear(stage.lens.viewport.value);
      this.actors.paint(this.motion, this.clutter);
      paintSelection(session, this.motion, stage, this.pointedAt.value);
      this.labels.paint(this.motion, this.pointedAt.value);
    }
    return moving || gliding || !wallsReady;
  }
}
