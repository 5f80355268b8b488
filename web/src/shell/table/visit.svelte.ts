import type { Table } from "../../api/types";
import { Room } from "../room.svelte";

/** The table awaits this seat's move or its vote. */
export function isAsked({ prompts, proposals, seat }: Table): boolean {
  return prompts.length > 0 || proposals.some(({ awaited }) => awaited.some((it) => it === seat));
}

/** This device at a table: a room for each of its seats, or one for a spectator, and whose is on the screen. */
export class Visit {
  readonly #all: Room[];
  #chosen = $state.raw<Room | null>(null);

  /** `wanted` is the seat to show once the game is over. */
  constructor(
    id: string,
    tokens: readonly string[],
    private readonly wanted: number | null = null,
  ) {
    this.#all = (tokens.length ? tokens : [null]).map((token) => new Room(id, token));
  }

  /** Without the seats that have been reissued to someone else, unless that is all of them. */
  get rooms(): Room[] {
    const held = this.#all.filter(
      ({ state, table }, at) =>
        state !== "bad-token" &&
        !this.#all
          .slice(0, at)
          .some((it) => it.state !== "bad-token" && table && it.table?.seat === table.seat),
    );
    return held.length ? held : this.#all.slice(0, 1);
  }

  /** For whatever all seats know alike. */
  get first(): Room {
    return this.rooms[0] as Room;
  }

  /** Several people pass this device round, and have secrets from each other. */
  get shared(): boolean {
    return this.rooms.length > 1 && this.first.table?.status === "playing";
  }

  /** Null while the curtain is down. */
  get room(): Room | null {
    const chosen = this.rooms.find((it) => it === this.#chosen);
    if (chosen || this.shared) return chosen ?? null;
    const over = this.first.table?.status === "over";
    return this.rooms.find(({ table }) => over && table?.seat === this.wanted) ?? this.first;
  }

  /** The rooms whose seats have a move to make. */
  get due(): Room[] {
    return this.rooms.filter(({ table }) => table?.prompts.length);
  }

  /** A reaction window is open on a shared device, whose screen must not show whom it awaits. */
  get inWindow(): boolean {
    const { table } = this.first;
    return this.shared && !table?.paused && !table?.waiting_for.length;
  }

  /** Someone here has a move to make or, for all that the others may know, could have. */
  get wanting(): boolean {
    return this.due.length > 0 || (this.inWindow && Boolean(this.first.table?.house_rules.pass_delay));
  }

  get asked(): boolean {
    return this.wanting || this.rooms.some(({ table }) => table && isAsked(table));
  }

  show(room: Room | null): void {
    this.#chosen = room;
  }

  reconnect(): void {
    for (const room of this.#all) room.reconnect();
  }

  close(): void {
    for (const room of this.#all) room.close();
  }
}
