// The server's JSON, as docs/protocol.md describes it. Teams, sides, types and points go by index.
import type { Ground } from "../look/ground";

export const protocolVersion = 1;

export type Point2 = [x: number, y: number];

export interface ServerInfo {
  protocol: number;
  operator: boolean;
  folder: string;
  home: string | null;
}

export interface Diagnostic {
  severity: "error" | "warning" | "note";
  file: string | null;
  line: number | null;
  column: number | null;
  message: string;
}

export interface Thumbnail {
  width: number;
  height: number;
  rows: string[];
  points: Zone[];
}

export interface MissionEntry {
  id: string;
  kind: "mission" | "sample";
  name: string;
  path: string;
  size?: Point2;
  mode?: string | null;
  points?: number;
  teams?: { name: string; actors: number; spawns: Zone[] }[];
  thumbnail?: Thumbnail;
  error: string | null;
}

export interface RecordingEntry {
  id: string;
  name: string;
  path: string;
  modified: number;
  live: boolean;
  seconds: number;
  winner: string | null;
  seed: string | null;
  /** In seconds. */
  branched_at: number | null;
  settings: string[];
  error: string | null;
}

export interface Library {
  missions: MissionEntry[];
  recordings: RecordingEntry[];
}

export interface Zone {
  at: Point2;
  radius: number;
}

export interface UnitType {
  name: string;
  radius: number;
  height: number;
  sight: number;
  weapon: { name: string; range: number; shot_speed: number } | null;
}

export interface Description {
  id: string;
  name: string;
  seed: string;
  tick_rate: number;
  settings: string[];
  first_tick: number;
  branched_at: number | null;
  parent: string | null;
  mode: { type: string; score_limit: number | null; time_limit: number | null } | null;
  terrain: { width: number; height: number; cell: number };
  grounds: Ground[];
  sides: { teams: number[] }[];
  teams: { name: string; side: number; spawns: Zone[] }[];
  types: UnitType[];
  points: (Zone & { name: string })[];
}

export interface Mark {
  tick: number;
  type: string;
  team: number | null;
  point: number | null;
}

export interface Timeline {
  last_tick: number;
  marks: Mark[];
  scores: { tick: number; teams: number[] }[];
}

export interface Death {
  tick: number;
  actor: number;
  team: number;
  type: number;
  at: Point2;
  by: number | null;
  by_team: number | null;
}

export interface Routes {
  tick: number;
  routes: { team: number; route: Point2[] }[];
}

export interface Setting {
  path: string;
  kind: "number" | "whole_number" | "time" | "flag" | "name";
  value: number | boolean | string;
  unit: string;
  min: number | null;
  max: number | null;
  help: string;
}

export interface Option {
  name: string;
  score: number;
  terms: Record<string, number>;
  actor: number | null;
  verdict: string;
}

export interface Decision {
  what: string;
  heading: string;
  chosen: string | null;
  /** Best first. */
  options: Option[];
}

/** Unlike the rest, it gives teams, types and points by name. */
export interface Explanation {
  tick: number;
  title: string;
  summary: string;
  actor: { id: number; doing: string; health: number; full_health: number; target: number | null } | null;
  squad: { team: string; number: number; members: number[]; task: string | null } | null;
  route: Point2[];
  goal: Point2 | null;
  sections: { topic: string; heading: string; sentences: { text: string; actor: number | null }[] }[];
  decisions: Decision[];
  verified: boolean;
  verification: string;
}

export interface Status {
  operator: boolean;
  live: boolean;
  following: boolean;
  playing: boolean;
  speed: number;
  tick: number;
  last_tick: number;
  ending: { winner: number | null; reason: string } | null;
}

export type ServerMessage =
  | ({ type: "status" } & Status)
  | { type: "moved"; battle: string; cause: "reload" | "restart" | "replace" }
  | { type: "diagnostics"; diagnostics: Diagnostic[] }
  | { type: "error"; error: string };

export type ViewerMessage =
  | { do: "hello"; token?: string; acks: boolean }
  | { do: "play" | "pause" | "live" }
  | { do: "speed"; speed: number }
  | { do: "step"; back?: boolean }
  | { do: "seek"; tick: number };
