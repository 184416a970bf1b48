import { signal } from "@preact/signals";
import { api, apiPath, describeFailure, Refusal } from "./client";
import type { ServerMessage, Status, ViewerMessage } from "./protocol";
import { operatorToken } from "./token";

const firstRetryMilliseconds = 500;
const longestRetryMilliseconds = 5000;

export interface StreamListener {
  message(message: ServerMessage): void;
  frame(bytes: ArrayBuffer): void;
  /** The server is there, but no longer has this battle. */
  lost(reason: string): void;
}

/** One battle's WebSocket. If it breaks, it reconnects and carries on from the same moment. */
export class Stream {
  readonly state = signal<"connecting" | "open" | "reconnecting">("connecting");
  private socket?: WebSocket;
  private status?: Status;
  private retryAfter = firstRetryMilliseconds;
  private closed = false;

  constructor(
    private readonly battle: string,
    private readonly startTick: number | undefined,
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
    const before = this.status;
    const tick = before ? (before.following ? undefined : before.tick) : this.startTick;
    const path = apiPath("stream", { battle: this.battle, ...(tick === undefined ? {} : { tick }) });
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
    this.socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => (this.closed ? socket.close() : this.greet(before));
    socket.onmessage = ({ data }) => this.receive(data);
    socket.onclose = () => this.retryLater();
  }

  private greet(before?: Status): void {
    this.state.value = "open";
    this.retryAfter = firstRetryMilliseconds;
    const token = operatorToken();
    if (token) this.send({ do: "hello", token });
    if (!before || before.following) return;
    this.send({ do: "speed", speed: before.speed });
    if (before.playing) this.send({ do: "play" });
  }

  private receive(data: ArrayBuffer | string): void {
    if (this.closed) return;
    if (typeof data !== "string") {
      this.listener.frame(data);
      return;
    }
    const message: ServerMessage = JSON.parse(data);
    if (message.type === "status") this.status = message;
    this.listener.message(message);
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
