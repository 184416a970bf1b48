import { type Box3, MathUtils, MOUSE, Vector3 } from "three";
import { MapControls } from "three/addons/controls/MapControls.js";
import type { Lens } from "./lens";

const usualTilt = MathUtils.degToRad(36);
const greatestTilt = MathUtils.degToRad(78);
const nearestMetres = 12;
/** A glide covers all but 1/e of its way in this many seconds. */
const glideSeconds = 0.11;

/** Where the camera is. Angles are radians: the bearing clockwise from north, and the tilt from straight down. */
export interface Pose {
  x: number;
  y: number;
  z: number;
  range: number;
  bearing: number;
  tilt: number;
}

/** Moves the camera: by mouse and touch, or by gliding to a pose. */
export class Rig {
  private readonly controls: MapControls;
  private goal?: Pose;

  constructor(
    private readonly lens: Lens,
    element: HTMLElement,
    private readonly bounds: Box3,
    private readonly changed: () => void,
  ) {
    this.controls = new MapControls(lens.camera, element);
    Object.assign(this.controls, {
      zoomToCursor: true,
      zoomSpeed: 2,
      minDistance: nearestMetres,
      maxDistance: Math.max(nearestMetres, 5 * bounds.min.distanceTo(bounds.max)),
      maxPolarAngle: greatestTilt,
      mouseButtons: { LEFT: MOUSE.PAN, MIDDLE: MOUSE.ROTATE, RIGHT: MOUSE.ROTATE },
    });
    this.controls.addEventListener("change", changed);
    this.controls.addEventListener("start", () => {
      this.goal = undefined;
    });
  }

  get pose(): Pose {
    const { target } = this.controls;
    const [bearing, tilt] = [-this.controls.getAzimuthalAngle(), this.controls.getPolarAngle()];
    return { x: target.x, y: target.y, z: target.z, range: this.controls.getDistance(), bearing, tilt };
  }

  set pose({ x, y, z, range, bearing, tilt }: Pose) {
    const target = this.bounds.clampPoint(new Vector3(x, y, z), this.controls.target);
    // Straight down has no bearing.
    const level = Math.sin(Math.max(tilt, 1e-3));
    const back = new Vector3(-Math.sin(bearing) * level, -Math.cos(bearing) * level, Math.cos(tilt));
    this.lens.camera.position.copy(target).addScaledVector(back, range);
    this.controls.update();
    this.lens.update(this.controls.getDistance());
  }

  /** Where it is, or where it is gliding to. */
  get destination(): Pose {
    return this.goal ?? this.pose;
  }

  /** The pose that just shows everything, with north at the top. */
  overview(): Pose {
    const { x, y, z } = this.bounds.getCenter(new Vector3());
    const size = this.bounds.getSize(new Vector3());
    const { camera, viewport } = this.lens;
    const spread = 2 * Math.tan(MathUtils.degToRad(camera.fov / 2));
    const across = Math.max((size.x * viewport.value.y) / viewport.value.x, size.y * Math.cos(usualTilt));
    const range = (1.02 * across) / spread + (size.y / 2) * Math.sin(usualTilt);
    return { x, y: y - size.y * 0.025, z, range, bearing: 0, tilt: usualTilt };
  }

  glide(change: Partial<Pose>): void {
    const goal = { ...this.destination, ...change };
    Object.assign(goal, this.bounds.clampPoint(new Vector3(goal.x, goal.y, goal.z), new Vector3()));
    goal.range = MathUtils.clamp(goal.range, this.controls.minDistance, this.controls.maxDistance);
    goal.tilt = MathUtils.clamp(goal.tilt, 0, greatestTilt);
    this.goal = goal;
    this.changed();
  }

  /** Slides by shares of the range, rightwards and up the screen. */
  slide(right: number, up: number): void {
    const { x, y, range, bearing } = this.destination;
    const [sin, cos] = [Math.sin(bearing), Math.cos(bearing)];
    this.glide({ x: x + (right * cos + up * sin) * range, y: y + (up * cos - right * sin) * range });
  }

  /** Advances any glide, and keeps `followed` in the middle. Returns true while there is further to go. */
  advance(seconds: number, followed?: Vector3): boolean {
    this.controls.zoomToCursor = !followed;
    const pose = this.pose;
    if (!this.goal) {
      const strayed = this.bounds.distanceToPoint(this.controls.target) > 1e-6;
      if (followed || strayed) this.pose = { ...pose, ...followed };
      else this.lens.update(pose.range);
      return false;
    }
    const goal = Object.assign(this.goal, followed);
    const turn = MathUtils.euclideanModulo(goal.bearing - pose.bearing + Math.PI, 2 * Math.PI) - Math.PI;
    pose.bearing = goal.bearing - turn;
    const way = Math.hypot(goal.x - pose.x, goal.y - pose.y, goal.z - pose.z, goal.range - pose.range) / goal.range;
    const arrived = way + Math.abs(turn) + Math.abs(goal.tilt - pose.tilt) < 0.003;
    const share = arrived || matchMedia("(prefers-reduced-motion)").matches ? 1 : 1 - Math.exp(-seconds / glideSeconds);
    for (const key of Object.keys(pose) as (keyof Pose)[]) pose[key] = MathUtils.lerp(pose[key], goal[key], share);
    this.pose = pose;
    if (share === 1) this.goal = undefined;
    return share < 1;
  }

  dispose(): void {
    this.controls.dispose();
  }
}
