import { Box3, BufferGeometry, Float32BufferAttribute, Group, Mesh, ShaderMaterial, Vector3 } from "three";
import type { Terrain } from "../look/ground";
import { isWall, wallColour } from "../look/ground";
import { vertexPrelude } from "./batch";
import type { GroundPicture } from "./ground_picture";
import type { Lens } from "./lens";
import { type CellBox, wallFaces } from "./wall_faces";

const cellsPerTile = 128;
const mostTilesShown = 100;
const mostTilesKept = 200;
const mostQuadsShown = 250_000;
const mostTilesBuiltAtOnce = 4;
/** Lower than this on screen, the walls that are painted on the ground serve as well. */
const leastPixelsHigh = 1.5;
const hidingSamples = 4;

const vertexShader = /* glsl */ `
  ${vertexPrelude}
  varying vec3 paint;
  void main() {
    vec3 place = (modelMatrix * vec4(position, 1.0)).xyz;
    vec3 side = mix(vec3(0.6, 0.62, 0.67), vec3(0.86, 0.84, 0.79), 0.5 + 0.8 * dot(normal, toSun));
    paint = unpackColour(${wallColour}.0) * (normal.z > 0.5 ? vec3(1.0) : side * (0.84 + 0.2 * position.z));
    gl_Position = project(place);
  }
`;

const fragmentShader = /* glsl */ `
  varying vec3 paint;
  void main() { gl_FragColor = vec4(paint, 1.0); }
`;

interface Tile {
  cells: CellBox;
  bounds: Box3;
  distance: number;
  mesh?: Mesh;
}

/** Solid walls, built a tile at a time and only near the camera, so that a map of any size costs about the same. */
export class Walls extends Group {
  private readonly tiles: Tile[] = [];
  private readonly material: ShaderMaterial;
  private readonly solid: boolean[];

  constructor(
    private readonly terrain: Terrain,
    picture: GroundPicture,
  ) {
    super();
    this.solid = terrain.grounds.map(isWall);
    this.material = new ShaderMaterial({ vertexShader, fragmentShader });
    this.scale.set(terrain.cell, terrain.cell, picture.wallHeight.value);
    for (let bottom = 0; bottom < terrain.height; bottom += cellsPerTile) {
      for (let left = 0; left < terrain.width; left += cellsPerTile) {
        const right = Math.min(left + cellsPerTile, terrain.width);
        const top = Math.min(bottom + cellsPerTile, terrain.height);
        const bounds = new Box3(new Vector3(left, bottom, 0), new Vector3(right, top, 1));
        bounds.min.multiply(this.scale);
        bounds.max.multiply(this.scale);
        this.tiles.push({ cells: { left, bottom, right, top }, bounds, distance: 0 });
      }
    }
  }

  /** Shows the nearest tiles in view. Returns false if some are still to be built. */
  fit(lens: Lens): boolean {
    const furthest = (lens.focalPixels * this.scale.z) / leastPixelsHigh;
    const wanted = this.tiles.filter((tile) => {
      tile.distance = tile.bounds.distanceToPoint(lens.camera.position);
      return tile.distance < furthest && lens.frustum.intersectsBox(tile.bounds);
    });
    wanted.sort((one, other) => one.distance - other.distance);
    for (const mesh of this.children) mesh.visible = false;

    let quads = 0;
    let built = 0;
    for (const tile of wanted.slice(0, mostTilesShown)) {
      if (quads > mostQuadsShown) break;
      if (!tile.mesh && ++built > mostTilesBuiltAtOnce) continue;
      tile.mesh ??= this.build(tile.cells);
      tile.mesh.visible = true;
      quads += tile.mesh.geometry.attributes.position.count / 4;
    }
    if (this.children.length > mostTilesKept) this.dropHidden();
    return built <= mostTilesBuiltAtOnce;
  }

  /** Whether a wall stands between a place and the eye. It takes a few samples, and so may miss a thin one. */
  hides(x: number, y: number, z: number, eye: Vector3): boolean {
    const { width, height, cell, cells } = this.terrain;
    const shareBelowRoofs = Math.min(1, (this.scale.z - z) / (eye.z - z));
    for (let sample = 1; sample <= hidingSamples && shareBelowRoofs > 0; sample++) {
      const share = (shareBelowRoofs * sample) / hidingSamples;
      const column = Math.floor((x + (eye.x - x) * share) / cell);
      const row = Math.floor((y + (eye.y - y) * share) / cell);
      if (column >= 0 && row >= 0 && column < width && row < height && this.solid[cells[row * width + column]])
        return true;
    }
    return false;
  }

  private build(cells: CellBox): Mesh {
    const corners = wallFaces(this.terrain, cells);
    const triangles: number[] = [];
    for (let at = 0; at < corners.length / 3; at += 4) triangles.push(at, at + 1, at + 2, at, at + 2, at + 3);
    const geometry = new BufferGeometry().setAttribute("position", new Float32BufferAttribute(corners, 3));
    geometry.setIndex(triangles).computeVertexNormals();
    const mesh = new Mesh(geometry, this.material);
    mesh.frustumCulled = false;
    this.add(mesh);
    return mesh;
  }

  private dropHidden(): void {
    for (const tile of this.tiles) {
      if (!tile.mesh || tile.mesh.visible) continue;
      tile.mesh.removeFromParent().geometry.dispose();
      tile.mesh = undefined;
    }
  }
}
