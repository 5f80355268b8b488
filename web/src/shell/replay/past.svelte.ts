import { api } from "../../api/http";
import type { Position } from "../../api/types";
import { t } from "../../shared/i18n.svelte";
import type { GameEvent, GameModule, Line, Session, Table } from "../game";
import { lineOf } from "../lines";
import { seatNames } from "../names";
import type { Room } from "../room.svelte";

/** A position, and the seat whose view it is. */
export interface Sight extends Position {
  seat: number | null;
}

/** The place among `stops` of the last one that is not past the cursor, or else of the first. */
export const stopAt = (stops: readonly number[], cursor: number): number =>
  Math.max(
    0,
    stops.findLastIndex((stop) => stop <= cursor),
  );

export async function sightOf(room: Room, cursor: number, seat: number | null): Promise<Sight> {
  return { ...(await room.insist(() => api.position(room.id, room.token, cursor, seat))), seat };
}

/** A past position, as a game's table sees it. Nothing is asked there, so nothing can be sent. */
export class PastSession implements Session {
  sight: Sight;
  readonly table: Table;
  readonly log: readonly GameEvent[];
  readonly replaying = true;
  readonly prompt = null;
  readonly asides = [];
  readonly result = null;
  readonly current = null;
  readonly behind = false;
  readonly pace = 0;
  readonly busy = false;
  readonly canUndo = false;
  readonly leftAt = null;

  readonly #game: GameModule;
  readonly #names: string[];
  /** The log stays this seat's, whoever's view is shown. */
  readonly #reader: number | null;

  constructor(
    room: Room,
    present: Table,
    game: GameModule,
    readonly catalogue: unknown,
    sight: Sight,
  ) {
    this.#game = game;
    this.#reader = present.seat;
    this.sight = $state.raw(sight);
    this.#names = $derived(seatNames(present.seats, { short: true }));
    this.log = $derived(room.events.slice(0, this.sight.cursor));
    const idle = { prompts: [], asides: null, undo: null, stand_ins: [], resigned: [] };
    this.table = $derived({ ...present, ...idle, ...this.sight, result: null });
  }

  get seat() {
    return this.sight.seat;
  }

  get view() {
    return this.sight.view;
  }

  nameOf = (seat: number): string => this.#names[seat] ?? t("seat-person", { number: seat + 1 });

  describe = (event: GameEvent): Line | null =>
    lineOf(event, this.#game, { catalogue: this.catalogue, seat: this.#reader, nameOf: this.nameOf });

  send = async () => 0;
  sendAside = this.send;
  odds = async () => null;
  undo = async () => undefined;
  rematch = this.undo;
  skip = () => undefined;
}
