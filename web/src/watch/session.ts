import { batch, computed, signal } from "@preact/signals";
import type { Description, Diagnostic, ServerMessage, Status, ViewerMessage } from "../api/protocol";
import { decodeSnapshot, type Snapshot } from "../api/snapshot";
import { type Start, Stream } from "../api/stream";
import type { Terrain } from "../look/ground";
import { Cast } from "./cast";
import { Inquiries } from "./inquiries";
import type { Link, OverlayName, Selection } from "./link";
import { Pacer, paced } from "./pacer";

export const speeds = [0.25, 0.5, 1, 2, 4, 8, 16, 32, 64];

/** Keeps scrubbing well within the server's 100 commands a second. */
const seekMilliseconds = 40;

function startOf({ seconds, latest }: Link, { tick_rate }: Description): Start {
  return { following: latest, tick: seconds === undefined ? undefined : Math.round(seconds * tick_rate) };
}

/** One viewer's watching of one battle: what has arrived, what is chosen, and the controls. */
export class Session {
  readonly cast: Cast;
  readonly stream: Stream;
  readonly inquiries: Inquiries;

  /** The latest frame, for the map. */
  readonly frame = signal<Snapshot | undefined>(undefined);
  /** The same at paces that can be read: for the clock and the score, and slower for lists. */
  readonly moment = paced(this.frame, 100);
  readonly glance = paced(this.frame, 400);
  readonly status = signal<Status | undefined>(undefined);
  readonly connected = computed(() => this.stream.state.value === "open");
  readonly playing = computed(() => this.connected.value && (this.status.value?.playing ?? false));
  readonly live = computed(() => this.status.value?.live ?? false);
  readonly following = computed(() => this.connected.value && (this.status.value?.following ?? false));
  /** How the battle ended, while the playhead is there. */
  readonly ending = computed(() => {
    const status = this.status.value;
    return status && status.tick >= status.last_tick ? status.ending : null;
  });
  readonly speed = computed(() => this.status.value?.speed ?? 1);
  readonly operator = computed(() => this.status.value?.operator ?? false);
  readonly diagnostics = signal<Diagnostic[]>([]);
  readonly moved = signal<Extract<ServerMessage, { type: "moved" }> | undefined>(undefined);
  /** Whether the connection has come back, so that the battle must be read afresh. */
  readonly outdated = signal(false);
  /** What the server last refused, and why the battle cannot be shown at all. */
  readonly complaint = signal<{ text: string } | undefined>(undefined);
  readonly failure = signal<string | undefined>(undefined);

  readonly selection = signal<Selection | undefined>(undefined);
  readonly tracking = signal(false);
  readonly overlays = signal<readonly OverlayName[]>([]);
  readonly knowingSide = signal(0);

  private unread?: ArrayBuffer;
  private seekTo = 0;
  private readonly seeker = new Pacer(
    () => seekMilliseconds,
    () => this.send({ do: "seek", tick: this.seekTo }),
  );

  constructor(
    readonly battle: Description,
    readonly terrain: Terrain,
    link: Link,
    private readonly start: Start = startOf(link, battle),
  ) {
    this.cast = new Cast(battle);
    if (link.selection && "team" in link.selection && link.selection.team >= battle.teams.length) {
      this.complaint.value = { text: "The link names a squad of a team that this battle does not have." };
    } else this.selection.value = link.selection;
    this.overlays.value = link.overlays ?? [];
    this.knowingSide.value = link.side !== undefined && link.side < battle.sides.length ? link.side : 0;
    this.stream = new Stream(battle.id, start, {
      message: (message) => this.receive(message),
      frame: (bytes) => this.receiveFrame(bytes),
      regained: () => {
        this.outdated.value = true;
      },
      lost: (reason) => {
        this.failure.value = `The server no longer has it. ${reason}`;
      },
    });
    this.inquiries = new Inquiries(this);
  }

  close(): void {
    this.stream.close();
    this.inquiries.close();
  }

  get tick(): number {
    return this.frame.peek()?.tick ?? this.battle.first_tick;
  }

  /** Where another session would start, to carry on from this one. */
  get playhead(): Start {
    return this.status.peek() ?? this.start;
  }

  send(message: ViewerMessage): void {
    if (this.connected.peek()) this.stream.send(message);
    else this.complaint.value = { text: "That needs the server, which is not connected." };
  }

  link(): Link {
    const { selection, overlays, knowingSide } = this;
    return { battle: this.battle.id, selection: selection.value, overlays: overlays.value, side: knowingSide.value };
  }

  select(selection?: Selection): void {
    batch(() => {
      this.selection.value = selection;
      if (!selection) this.tracking.value = false;
    });
  }

  shows(overlay: OverlayName): boolean {
    return this.overlays.value.includes(overlay);
  }

  toggle(overlay: OverlayName): void {
    const others = this.overlays.value.filter((name) => name !== overlay);
    this.overlays.value = this.shows(overlay) ? others : [...others, overlay];
  }

  playOrPause(): void {
    this.send({ do: this.playing.value ? "pause" : "play" });
  }

  seek(tick: number): void {
    const last = this.status.value?.last_tick ?? 0;
    this.seekTo = Math.max(this.battle.first_tick, Math.min(Math.round(tick), last));
    this.seeker.want();
  }

  seekEnd(): void {
    if (this.live.value) this.send({ do: "live" });
    else this.seek(Number.POSITIVE_INFINITY);
  }

  /** Pauses only this playhead. A step back always does, whereas an operator's "pause" may stop the live battle. */
  pauseAt(tick: number): void {
    this.send({ do: "step", back: true });
    this.send({ do: "seek", tick: Math.max(this.battle.first_tick, Math.round(tick)) });
  }

  /** Keeps this playhead at the tick until the function that it returns is called. */
  holdAt(tick: number): () => void {
    const [following, playing] = [this.following.peek(), this.playing.peek()];
    if (following || playing) this.pauseAt(tick);
    return () => {
      if (following || playing) this.stream.send({ do: following ? "live" : "play" });
    };
  }

  changeSpeed(steps: number): void {
    const speed = speeds[speeds.findIndex((each) => each >= this.speed.value) + steps];
    if (speed) this.send({ do: "speed", speed });
  }

  private receive(message: ServerMessage): void {
    if (message.type === "status") this.status.value = message;
    else if (message.type === "diagnostics") this.diagnostics.value = message.diagnostics;
    else if (message.type === "moved") this.moved.value = message;
    else if (message.type === "error") this.complaint.value = { text: message.error };
  }

  // Only the newest frame is read for each picture, so a slow or hidden page does no work on the rest.
  private receiveFrame(bytes: ArrayBuffer): void {
    if (!this.unread) requestAnimationFrame(() => this.readFrame());
    this.unread = bytes;
  }

  private readFrame(): void {
    const bytes = this.unread as ArrayBuffer;
    this.unread = undefined;
    try {
      this.frame.value = decodeSnapshot(bytes);
    } catch (fault) {
      this.failure.value = `A frame could not be read. ${fault}`;
    }
  }
}
