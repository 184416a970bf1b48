import { Frustum, Matrix4, PerspectiveCamera, Plane, Ray, Vector2, Vector3 } from "three";

const degreesOfView = 32;

/** The camera, and the sums between the battle's metres (x east, y north, z up) and the page's pixels. */
export class Lens {
  readonly camera = new PerspectiveCamera(degreesOfView);
  readonly viewport = { value: new Vector2(1, 1) };
  readonly frustum = new Frustum();
  /** The pixels that a metre covers when it is a metre away. */
  focalPixels = 1;
  private readonly toClip = new Matrix4();
  private readonly scratch = new Vector3();

  constructor() {
    this.camera.up.set(0, 0, 1);
  }

  /** Call after the camera or the viewport has changed. `range` is the distance to what it looks at. */
  update(range: number): void {
    const { camera, viewport } = this;
    Object.assign(camera, { aspect: viewport.value.x / viewport.value.y, near: range / 20, far: range * 200 });
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    this.toClip.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    this.frustum.setFromProjectionMatrix(this.toClip);
    this.focalPixels = (camera.projectionMatrix.elements[5] * viewport.value.y) / 2;
  }

  /** Writes a place's pixels from the top left, and its pixels per metre as z. False if it is well out of view. */
  toScreen(x: number, y: number, z: number, out: Vector3): boolean {
    const m = this.toClip.elements;
    const depth = m[3] * x + m[7] * y + m[11] * z + m[15];
    const across = (m[0] * x + m[4] * y + m[8] * z + m[12]) / depth;
    const up = (m[1] * x + m[5] * y + m[9] * z + m[13]) / depth;
    out.x = ((1 + across) * this.viewport.value.x) / 2;
    out.y = ((1 - up) * this.viewport.value.y) / 2;
    out.z = this.focalPixels / depth;
    return depth > 0 && Math.abs(across) < 1.15 && Math.abs(up) < 1.3;
  }

  /** Where the corners of the view meet the ground. One that looks above the horizon is cut short. */
  footprint(): Vector3[] {
    const ground = new Plane(new Vector3(0, 0, 1));
    const corners = [new Vector2(-1, -1), new Vector2(1, -1), new Vector2(1, 1), new Vector2(-1, 1)];
    return corners.map(({ x, y }) => {
      const direction = this.scratch.set(x, y, 0.5).unproject(this.camera).sub(this.camera.position).normalize();
      const ray = new Ray(this.camera.position, direction);
      return ray.intersectPlane(ground, new Vector3()) ?? ray.at(this.camera.far, new Vector3());
    });
  }
}
