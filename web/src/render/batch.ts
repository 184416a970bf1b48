import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type ShaderMaterial,
} from "three";

/** GLSL that every layer starts with. A float holds a 24-bit colour exactly. */
export const prelude = /* glsl */ `
  uniform vec2 viewport;
  const vec3 toSun = normalize(vec3(-0.55, 0.42, 0.72));
  vec3 unpackColour(float colour) {
    int bits = int(colour);
    return vec3(bits >> 16, (bits >> 8) & 255, bits & 255) / 255.0;
  }
`;

export const vertexPrelude = /* glsl */ `
  ${prelude}
  vec4 project(vec3 place) { return projectionMatrix * viewMatrix * vec4(place, 1.0); }
  float pixelsPerMetre(vec4 clip) { return projectionMatrix[1][1] * viewport.y * 0.5 / max(clip.w, 0.001); }
  vec4 nudge(vec4 clip, vec2 pixels) { return clip + vec4(pixels * 2.0 / viewport * clip.w, 0.0, 0.0); }
`;

/** Many copies of one shape in one draw call, written afresh for each picture. Each attribute is a vec4. */
export class Batch {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  protected data = new Float32Array(0);
  private buffer = new InstancedInterleavedBuffer(this.data, 1);
  private readonly stride: number;
  private used = 0;

  constructor(
    shape: BufferGeometry,
    private readonly attributes: string[],
    material: ShaderMaterial,
  ) {
    const geometry = new InstancedBufferGeometry();
    geometry.index = shape.index;
    geometry.attributes = { ...shape.attributes };
    this.mesh = new Mesh(geometry, material);
    this.mesh.frustumCulled = false;
    this.stride = 4 * attributes.length;
  }

  clear(): void {
    this.used = 0;
  }

  /** Sends what was added since `clear` to the graphics card. */
  commit(): void {
    this.mesh.visible = this.used > 0;
    this.mesh.geometry.instanceCount = this.used / this.stride;
    this.buffer.clearUpdateRanges();
    this.buffer.addUpdateRange(0, this.used);
    this.buffer.needsUpdate = true;
  }

  /** Where in `data` to write one more copy. It may replace `data`, so read that afterwards. */
  protected claim(): number {
    if (this.used === this.data.length) this.grow();
    this.used += this.stride;
    return this.used - this.stride;
  }

  private grow(): void {
    const data = new Float32Array(Math.max(64 * this.stride, 2 * this.data.length));
    data.set(this.data);
    this.data = data;
    this.buffer = new InstancedInterleavedBuffer(data, this.stride).setUsage(DynamicDrawUsage);
    this.mesh.geometry.dispose();
    this.attributes.forEach((name, index) => {
      this.mesh.geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, 4 * index));
    });
  }
}
