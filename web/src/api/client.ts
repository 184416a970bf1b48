import type {
  Death,
  Description,
  Diagnostic,
  Explanation,
  Library,
  Routes,
  ServerInfo,
  Setting,
  Timeline,
} from "./protocol";
import { operatorToken } from "./token";

/** The server said no. Any other failure means that it could not be reached. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly diagnostics: Diagnostic[],
  ) {
    super(message);
  }

  /** Whether the server was only busy, so that asking again may work. */
  get passing(): boolean {
    return this.status === 429 || this.status === 503;
  }
}

/** A sentence for the user. */
export function describeFailure(failure: unknown): string {
  if (!(failure instanceof Refusal)) return "The server cannot be reached. Is sitrep serve still running?";
  return failure.message.replace(/^./, (first) => first.toUpperCase()).replace(/[^.?]$/, "$&.");
}

type Query = Record<string, string | number>;

export function apiPath(route: string, query: Query = {}): string {
  const pairs = Object.entries(query).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
  return `/api/${route}${pairs.length > 0 ? "?" : ""}${pairs.join("&")}`;
}

async function request(path: string, body?: object): Promise<Response> {
  const headers = new Headers(body && { "Content-Type": "application/json" });
  const token = operatorToken();
  if (token) headers.set("Authorization", `Bearer ${encodeURIComponent(token)}`);
  const response = await fetch(path, { headers, method: body ? "POST" : "GET", body: JSON.stringify(body) });
  if (response.ok) return response;
  const { error, diagnostics } = await response.json();
  throw new Refusal(error, response.status, diagnostics ?? []);
}

const get = async <Answer>(route: string, query?: Query): Promise<Answer> =>
  (await request(apiPath(route, query))).json();

const post = async (route: string, body: object): Promise<{ battle: string }> =>
  (await request(apiPath(route), body)).json();

export interface Changes {
  seed?: string;
  /** Each is PATH=VALUE. */
  settings?: string[];
}

export const api = {
  server: () => get<ServerInfo>("server"),
  library: () => get<Library>("library"),
  description: (battle: string) => get<Description>("battle", { battle }),
  cells: async (battle: string) => new Uint8Array(await (await request(apiPath("terrain", { battle }))).arrayBuffer()),
  timeline: (battle: string) => get<Timeline>("timeline", { battle }),
  deaths: (battle: string, from: number, to: number, most: number) =>
    get<{ last_tick: number; deaths: Death[] }>("deaths", { battle, from, to, most }),
  why: (battle: string, tick: number, subject: Query) => get<Explanation>("why", { battle, tick, ...subject }),
  routes: (battle: string, tick: number) => get<Routes>("routes", { battle, tick }),
  settings: (battle: string) => get<{ settings: Setting[] }>("settings", { battle }),
  open: (mission: string) => post("open", { mission }),
  branch: (battle: string, tick: number, changes: Changes) => post("branch", { battle, tick, ...changes }),
  restart: (battle: string) => post("restart", { battle }),
  stop: (battle: string) => post("stop", { battle }),
};
