import { backoff } from "./retry";
import type { Edit, Frame, PatchFrame, Table } from "./types";

export type LinkState = "connecting" | "online" | "offline" | "missing" | "bad-token" | "private";

const FINAL: Record<number, LinkState> = { 4401: "bad-token", 4403: "private", 4404: "missing" };
/** A socket that brings no first frame in this many milliseconds is given up. */
export const PATIENCE = 15_000;

export interface Listener {
  onframe(frame: Frame): void;
  onstate(state: LinkState): void;
}

/** A table's WebSocket, which comes back after a drop and resumes where it stopped. */
export class Live {
  #socket: WebSocket | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #cursor = 0;
  #failures = 0;
  #closed = false;

  constructor(
    private readonly url: string,
    private readonly token: string | null,
    private readonly listener: Listener,
  ) {
    this.reconnect();
  }

  /** Opens a new socket at once. After a sleep or a change of network, the old one can be dead unawares. */
  reconnect(): void {
    if (this.#closed) return;
    this.#drop();
    const socket = (this.#socket = new WebSocket(this.url));
    this.#timer = setTimeout(() => this.#lost(), PATIENCE);
    let table: Table;
    socket.onopen = () =>
      socket.send(JSON.stringify({ token: this.token, after: this.#cursor, patches: true }));
    socket.onmessage = ({ data }) => {
      const frame: Frame | PatchFrame = JSON.parse(data);
      if ("table" in frame) table = frame.table;
      else for (const edit of frame.patch) apply(table, edit);
      clearTimeout(this.#timer);
      this.#cursor = table.cursor;
      this.#failures = 0;
      this.listener.onstate("online");
      // A copy, as frames wait to be played back while later patches arrive.
      this.listener.onframe({ table: structuredClone(table), events: frame.events });
    };
    socket.onclose = ({ code }) => {
      const final = FINAL[code];
      if (!final) return this.#lost();
      this.close();
      this.listener.onstate(final);
    };
  }

  close(): void {
    this.#closed = true;
    this.#drop();
  }

  #lost(): void {
    this.#drop();
    this.listener.onstate("offline");
    this.#timer = setTimeout(() => this.reconnect(), backoff(this.#failures++));
  }

  #drop(): void {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}

function apply(table: Table, [path, value]: Edit): void {
  const parent = path.slice(0, -1).reduce<object>((it, key) => Reflect.get(it, key), table);
  Reflect.set(parent, path.at(-1) ?? "", value);
}

export function liveUrl(id: string): string {
  return `${location.origin.replace(/^http/, "ws")}/api/tables/${encodeURIComponent(id)}/live`;
}
