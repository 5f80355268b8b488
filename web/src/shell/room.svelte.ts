import { api, insist, Problem } from "../api/http";
import { Live, liveUrl, type LinkState } from "../api/live";
import type { Deeds, Frame, GameEvent, Table } from "../api/types";

/** The server has acknowledged a move: if its frame takes longer than this, the socket is dead. */
export const FRAME_WAIT = 4000;

/** One table as the server tells it, and the way to send it moves. */
export class Room {
  table = $state.raw<Table | null>(null);
  events: readonly GameEvent[] = [];
  onframe: ((frame: Frame) => void) | null = null;

  #link = $state<LinkState>("connecting");
  #retrying = $state(false);
  #waiters: (() => void)[] = [];
  #catalogue: Promise<unknown> | undefined;
  readonly #live: Live;
  readonly #leaving = new AbortController();

  constructor(
    readonly id: string,
    readonly token: string | null,
  ) {
    this.#live = new Live(liveUrl(id), token, {
      onstate: (state) => (this.#link = state),
      onframe: (frame) => {
        this.table = frame.table;
        this.events = [...this.events, ...frame.events];
        this.onframe?.(frame);
        for (const wake of this.#waiters.splice(0)) wake();
      },
    });
  }

  get state(): LinkState {
    return this.#link === "online" && this.#retrying ? "offline" : this.#link;
  }

  catalogue(): Promise<unknown> {
    return (this.#catalogue ??= this.insist(() => api.catalogue(this.id)));
  }

  async act<Deed extends keyof Deeds>(deed: Deed, body: Deeds[Deed]): Promise<void> {
    await api.act(this.id, this.token, deed, body);
  }

  /** Resolves, to how many options were applied, once `table` shows the move. */
  async move(prompt: string, options: readonly string[]): Promise<number> {
    const { applied } = await this.insist(() => api.move(this.id, this.token, prompt, options));
    await this.#until((table) => [...table.prompts, table.asides].every((open) => open?.id !== prompt));
    return applied;
  }

  async undo(id: string): Promise<void> {
    const after = this.events.length;
    try {
      await this.insist(() => api.undo(this.id, this.token, id));
    } catch (error) {
      // An attempt whose reply was lost may have done it, and then the next is refused.
      const refused = error instanceof Problem && error.code === "cannot_undo";
      if (!refused || !(await this.#hasUndone(after))) throw error;
    }
    await this.#until((table) => table.undo !== id);
  }

  reconnect(): void {
    this.#live.reconnect();
  }

  close(): void {
    this.#leaving.abort();
    this.#live.close();
  }

  /** For a request that is safe to repeat: tries until it is answered or the room is left. */
  async insist<T>(send: () => Promise<T>): Promise<T> {
    try {
      return await insist(send, this.#leaving.signal, () => (this.#retrying = true));
    } finally {
      this.#retrying = false;
    }
  }

  async #hasUndone(after: number): Promise<boolean> {
    const { events } = await this.insist(() => api.log(this.id, this.token, after));
    return events.some(({ key, args }) => key === "undone" && args.seat === this.table?.seat);
  }

  async #until(shows: (table: Table) => boolean): Promise<void> {
    const watchdog = setTimeout(() => this.reconnect(), FRAME_WAIT);
    while (!this.table || !shows(this.table)) await new Promise<void>((wake) => this.#waiters.push(wake));
    clearTimeout(watchdog);
  }
}
