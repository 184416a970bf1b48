// The page's logic, with no browser.
import { expect, test } from "@playwright/test";
import { decodeSnapshot, none, rowOf } from "../src/api/snapshot";
import { coloursForTeams } from "../src/look/colours";
import { symbolsForTypes } from "../src/look/symbols";
import { wallFaces } from "../src/render/wall_faces";
import { lamplight } from "../src/scene/lamplight";
import { Motion } from "../src/scene/motion";
import { clock, spelledTime } from "../src/watch/cast";
import { addressOf, parseAddress } from "../src/watch/link";

const grounds = [
  { name: "open", walkable: true, opaque: false, speed: 1 },
  { name: "wall", walkable: false, opaque: true, speed: 1 },
];

/** The first row is the southernmost. */
function terrainOf(rows, cell = 1) {
  const cells = Uint8Array.from(rows.join(""), (letter) => Number(letter === "#"));
  return { width: rows[0].length, height: rows.length, cell, grounds, cells };
}

function snapshotOf(tick, actors) {
  const column = (name) => Float64Array.from(actors, (actor) => actor[name] ?? 0);
  const columns = ["id", "x", "y", "z", "facing", "team"].map((name) => [name, column(name)]);
  return { tick, actors: { count: actors.length, ...Object.fromEntries(columns) } };
}

test("a frame's planes, zigzags and steps between ids are undone, and unknown columns are skipped", () => {
  const ids = [1, 3, 4];
  const x = [128 + 2, 0x80, 0x1f, 0x02, 0];
  const actors = [2, 0, 0, 0, 12, ...ids, ...x, ...Array(9).fill(0), 1, 9, 9];
  const shots = [1, 0, 0, 0, 1, 1, 5];
  const snapshot = decodeSnapshot(
    Uint8Array.from([1, 44, 1, 0, 0, 6, ...actors, ...shots, ...Array(20).fill(0)]).buffer,
  );
  expect(snapshot.tick).toBe(300);
  expect([...snapshot.actors.id]).toEqual([3, 7]);
  expect([...snapshot.actors.x]).toEqual([10, -0.5]);
  expect([...snapshot.shots.age]).toEqual([5]);
  expect([2, 3, 5, 7, 8].map((id) => rowOf(snapshot, id))).toEqual([none, 0, none, 1, none]);
  expect(() => decodeSnapshot(Uint8Array.of(2).buffer)).toThrow("format 1, not 2");
});

test("an address gives back its link, whatever the battle is called", () => {
  const pose = { x: 1.5, y: 2, z: 0, range: 80, bearing: -0.5, tilt: 0.25 };
  for (const battle of ["folder/a b.sitrep", "folder/%2F&t=1#é,+?.sitrep"]) {
    const link = { battle, seconds: 90.05, selection: { team: 0, squad: 2 }, overlays: ["knowledge"], side: 1, pose };
    expect(parseAddress(addressOf(link))).toEqual(link);
  }
});

test("the senseless parts of an address are left out", () => {
  expect(parseAddress("#/watch?battle=a&t=-1&actor=x&team=1&show=fog&view=1,2")).toEqual({ battle: "a", overlays: [] });
  expect(parseAddress("#/watch?t=1")).toBeUndefined();
});

test("actors glide by id and turn the short way, but a seek or a pause jumps", () => {
  const first = new Motion(snapshotOf(0, [{ id: 1 }, { id: 2, x: 10, facing: 250 }]), undefined, 20);
  const next = snapshotOf(10, [
    { id: 2, x: 20, facing: 6 },
    { id: 3, x: 50 },
  ]);
  const motion = new Motion(next, first, 20);
  expect(motion.advance(0.3)).toBe(true);
  expect([motion.tick, ...motion.shown.x]).toEqual([5, 15, 50]);
  expect(motion.shown.heading[0]).toBeCloseTo(0);
  expect(motion.fallen).toEqual([{ tick: 10, team: 0, at: [0, 0] }]);
  expect(motion.advance(1)).toBe(false);
  expect(motion.shown.x[0]).toBe(20);

  for (const jump of [new Motion(next, first, 0), new Motion({ ...next, tick: 900 }, first, 20)]) {
    expect(jump.advance(0.01)).toBe(false);
    expect(jump.shown.x[0]).toBe(20);
  }
});

test("walls' faces cover each roof and open side once, and face outwards", () => {
  const terrain = terrainOf(["###.", "###.", "#..#"]);
  const halves = [
    { left: 0, right: 2 },
    { left: 2, right: 4 },
  ];
  const corners = halves.flatMap((half) => wallFaces(terrain, { ...half, bottom: 0, top: 3 }));
  const sums = { roofs: 0, sides: 0, volume: 0 };
  for (let at = 0; at < corners.length; at += 12) {
    const [u, v] = [3, 9].map((corner) => [0, 1, 2].map((axis) => corners[at + corner + axis] - corners[at + axis]));
    const normal = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
    sums.roofs += normal[2];
    sums.sides += Math.hypot(normal[0], normal[1]);
    sums.volume += (normal[0] * corners[at] + normal[1] * corners[at + 1]) / 2;
  }
  expect(sums).toEqual({ roofs: 8, sides: 16, volume: 8 });
});

test("lamplight stops at walls, at the map's edge and at its range", () => {
  const outline = lamplight(terrainOf(Array(9).fill("...#....."), 2), 1, 9, 8, 360);
  const [xs, ys] = [0, 1].map((axis) => outline.map((corner) => corner[axis]));
  expect(Math.max(...xs)).toBeCloseTo(6);
  expect(Math.min(...xs)).toBeCloseTo(0);
  expect(Math.max(...ys)).toBeCloseTo(17);
});

test("teams and types look different from each other, and keep the looks that their names have", () => {
  const [red, blue] = coloursForTeams(["red", "blue"]);
  const colours = coloursForTeams(["allies", "Blue", "red", "axis"]);
  expect(colours.slice(1, 3)).toEqual([blue, red]);
  expect(new Set(colours).size).toBe(4);
  expect(new Set(symbolsForTypes(["rifleman", "mg", "scout", "cook", "sniper"])).size).toBe(5);
});

test("a clock never runs ahead of the battle", () => {
  expect([clock(59.99), clock(61.25, 1), clock(0.15, 2), clock(3725)]).toEqual([
    "0:59",
    "1:01.2",
    "0:00.15",
    "1:02:05",
  ]);
});

test("times are spelled as the explanations spell them", () => {
  expect([0, 43.35, 180, 194.25, 3600.5].map(spelledTime)).toEqual(["0s", "43.35s", "3m", "3m14.25s", "1h0.5s"]);
});
