import { batch, computed, signal } from "@preact/signals";
import type { Description, Diagnostic, ServerMessage, Status } from "../api/protocol";
import { decodeSnapshot, type Snapshot } from "../api/snapshot";
import { Stream } from "../api/stream";
import type { Terrain } from "../look/ground";
import { Cast } from "./cast";
import { Inquiries } from "./inquiries";
import type { Link, OverlayName, Selection } from "./link";
import { Pacer, paced } from "./pacer";

export const speeds = [0.25, 0.5, 1, 2, 4, 8, 16, 32, 64];

/** Keeps scrubbing well within the server's 100 commands a second. */
const seekMilliseconds = 40;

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
  readonly playing = computed(() => this.status.value?.playing ?? false);
  readonly live = computed(() => this.status.value?.live ?? false);
  readonly following = computed(() => this.status.value?.following ?? false);
  readonly speed = computed(() => this.status.value?.speed ?? 1);
  readonly operator = computed(() => this.status.value?.operator ?? false);
  readonly diagnostics = signal<Diagnostic[]>([]);
  readonly moved = signal<{ battle: string; cause: string } | undefined>(undefined);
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
    () => this.stream.send({ do: "seek", tick: this.seekTo }),
  );

  constructor(
    readonly battle: Description,
    readonly terrain: Terrain,
    link: Link,
  ) {
    this.cast = new Cast(battle);
    this.selection.value = link.selection;
    this.overlays.value = link.overlays ?? [];
    this.knowingSide.value = link.side !== undefined && link.side < battle.sides.length ? link.side : 0;
    const startTick = link.seconds === undefined ? undefined : Math.round(link.seconds * battle.tick_rate);
    this.stream = new Stream(battle.id, startTick, {
      message: (message) => this.receive(message),
      frame: (bytes) => this.receiveFrame(bytes),
      lost: (reason) => {
        this.failure.value = reason;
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
    this.stream.send({ do: this.playing.value ? "pause" : "play" });
  }

  seek(tick: number): void {
    const last = this.status.value?.last_tick ?? 0;
    this.seekTo = Math.max(this.battle.first_tick, Math.min(Math.round(tick), last));
    this.seeker.want();
  }

  seekEnd(): void {
    if (this.live.value) this.stream.send({ do: "live" });
    else this.seek(Number.POSITIVE_INFINITY);
  }

  /** The seek goes first, so that an operator pauses their own playhead and not the live battle. */
  pauseAt(tick: number): void {
    this.stream.send({ do: "seek", tick: Math.max(this.battle.first_tick, Math.round(tick)) });
    this.stream.send({ do: "pause" });
  }

  changeSpeed(steps: number): void {
    const speed = speeds[speeds.findIndex((each) => each >= this.speed.value) + steps];
    if (speed) this.stream.send({ do: "speed", speed });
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
