import { type Object3D, Scene, WebGLRenderer } from "three";
import { Badges } from "./badges";
import type { Batch } from "./batch";
import { Fans } from "./fans";
import { Figures } from "./figures";
import { Lens } from "./lens";
import { Rings } from "./rings";
import { Strokes } from "./strokes";

const mostPixelRatio = 2;

/** The canvas and its layers, from the bottom up. It knows nothing of battles, and draws only when asked. */
export class Stage {
  readonly lens = new Lens();
  /** These are filled only when what they show has changed, so they may be many. */
  readonly stains = new Rings(this.lens.viewport, true);
  readonly fans = new Fans(this.lens.viewport);
  /** Walls hide the rings on the ground, but not those above. */
  readonly groundRings = new Rings(this.lens.viewport, true);
  readonly strokes = new Strokes(this.lens.viewport);
  readonly rings = new Rings(this.lens.viewport, false);
  readonly figures = new Figures(this.lens.viewport);
  readonly badges = new Badges(this.lens.viewport);

  private readonly batches: Batch[] = [
    this.fans,
    this.groundRings,
    this.strokes,
    this.rings,
    this.figures,
    this.badges,
  ];
  private readonly scene = new Scene();
  private readonly renderer: WebGLRenderer;
  private readonly sizeWatcher: ResizeObserver;
  private request = 0;
  private lastDrawn = 0;
  private resized = true;

  /** `paint` fills the layers, given the seconds since it last did, and returns true if it wants another picture. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly paint: (seconds: number) => boolean,
  ) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
    [this.stains, ...this.batches].forEach(({ mesh }, order) => {
      mesh.traverse((part) => Object.assign(part, { renderOrder: order }));
      this.scene.add(mesh);
    });
    this.measure();
    this.sizeWatcher = new ResizeObserver(() => this.measure());
    this.sizeWatcher.observe(canvas);
    canvas.addEventListener("webglcontextrestored", () => this.redraw());
  }

  add(...scenery: Object3D[]): void {
    this.scene.add(...scenery);
  }

  /** Asks for one picture, however often it is called before that is drawn. */
  redraw(): void {
    if (this.request) return;
    this.lastDrawn = Math.max(this.lastDrawn, performance.now() - 1000 / 60);
    this.request = requestAnimationFrame(() => this.draw());
  }

  dispose(): void {
    cancelAnimationFrame(this.request);
    this.request = -1;
    this.sizeWatcher.disconnect();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }

  private measure(): void {
    this.lens.viewport.value.set(Math.max(1, this.canvas.clientWidth), Math.max(1, this.canvas.clientHeight));
    this.resized = true;
    this.redraw();
  }

  private draw(): void {
    const now = performance.now();
    // Resizing blanks the canvas, so it waits until there is a picture to put there.
    if (this.resized) {
      const { x, y } = this.lens.viewport.value;
      this.renderer.setDrawingBufferSize(x, y, Math.min(devicePixelRatio, mostPixelRatio));
      this.resized = false;
    }
    for (const batch of this.batches) batch.clear();
    const again = this.paint((now - this.lastDrawn) / 1000);
    for (const batch of this.batches) batch.commit();
    this.renderer.render(this.scene, this.lens.camera);
    this.lastDrawn = now;
    this.request = again ? requestAnimationFrame(() => this.draw()) : 0;
  }
}
