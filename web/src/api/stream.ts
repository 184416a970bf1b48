import { signal } from "@preact/signals";
import { api, apiPath, describeFailure, Refusal } from "./client";
import type { ServerMessage, Status, ViewerMessage } from "./protocol";
import { operatorToken } from "./token";

const firstRetryMilliseconds = 500;
const longestRetryMilliseconds = 5000;

/** The server takes a tick past the end as the last. */
const pastAnyEnd = 1e9;

/** Where a playhead starts. One that is `following` goes to the live battle, or to the end of one that is over. */
export type Start = Partial<Pick<Status, "tick" | "following" | "playing" | "speed">>;

export interface StreamListener {
  message(message: ServerMessage): void;
  frame(bytes: ArrayBuffer): void;
  /** The server answers again. The id may now mean another battle, so nothing that was read before can be trusted. */
  regained(): void;
  /** The server is there, but no longer has this battle. */
  lost(reason: string): void;
}

/** One battle's WebSocket. If it breaks, it keeps trying until the server answers. */
export class Stream {
  readonly state = signal<"connecting" | "open" | "reconnecting">("connecting");
  private socket?: WebSocket;
  private retryAfter = firstRetryMilliseconds;
  private closed = false;

  constructor(
    private readonly battle: string,
    private readonly start: Start,
    private readonly listener: StreamListener,
  ) {
    this.connect();
  }

  send(message: ViewerMessage): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  close(): void {
    this.closed = true;
    // Closing one that is still opening would log an error.
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.close();
  }

  private connect(): void {
    const tick = this.start.following ? pastAnyEnd : this.start.tick;
    const path = apiPath("stream", { battle: this.battle, ...(tick === undefined ? {} : { tick }) });
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
    this.socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => (this.closed ? socket.close() : this.greet());
    socket.onmessage = ({ data }) => this.receive(data);
    socket.onclose = () => this.retryLater();
  }

  private greet(): void {
    if (this.state.value === "reconnecting") {
      this.close();
      this.listener.regained();
      return;
    }
    this.state.value = "open";
    this.send({ do: "hello", token: operatorToken() ?? undefined, acks: true });
    const { following, playing, speed } = this.start;
    if (following) {
      this.send({ do: "live" });
      return;
    }
    if (speed) this.send({ do: "speed", speed });
    if (playing) this.send({ do: "play" });
  }

  private receive(data: ArrayBuffer | string): void {
    if (this.closed) return;
    if (typeof data !== "string") {
      this.listener.frame(data);
      // The browser queues all that arrives, so only this tells the server to drop frames for a slow page.
      this.socket?.send(new ArrayBuffer(0));
      return;
    }
    this.listener.message(JSON.parse(data));
  }

  private retryLater(): void {
    if (this.closed) return;
    this.state.value = "reconnecting";
    setTimeout(() => this.retry(), this.retryAfter);
    this.retryAfter = Math.min(2 * this.retryAfter, longestRetryMilliseconds);
  }

  // A browser hides why a WebSocket was refused, so a plain request goes first.
  private async retry(): Promise<void> {
    if (this.closed) return;
    try {
      await api.description(this.battle);
      this.connect();
    } catch (failure) {
      if (failure instanceof Refusal && !failure.passing) this.listener.lost(describeFailure(failure));
      else this.retryLater();
    }
  }
}
