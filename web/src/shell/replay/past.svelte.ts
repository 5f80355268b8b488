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
  /** All of that seat's log. */
  events: readonly GameEvent[];
}

/** The place among `stops` of the last one that is not past the cursor, or else of the first. */
export const stopAt = (stops: readonly number[], cursor: number): number =>
  Math.max(
    0,
    stops.findLastIndex((stop) => stop <= cursor),
  );

/** Another seat's log is of a finished game, so it is taken over from the `last` sight if it can be. */
export async function sightOf(room: Room, cursor: number, seat: number | null, last?: Sight): Promise<Sight> {
  const position = await room.insist(() => api.position(room.id, room.token, cursor, seat));
  if (seat === room.table?.seat) return { ...position, seat, events: room.events };
  const { events } =
    last?.seat === seat ? last : await room.insist(() => api.log(room.id, room.token, 0, seat));
  return { ...position, seat, events };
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
  readonly #room: Room;

  constructor(
    room: Room,
    present: Table,
    game: GameModule,
    readonly catalogue: unknown,
    sight: Sight,
  ) {
    this.#game = game;
    this.#room = room;
    this.sight = $state.raw(sight);
    this.#names = $derived(seatNames(present.seats, { short: true }));
    this.log = $derived(this.sight.events.slice(0, this.sight.seat_cursor));
    const idle = { prompts: [], asides: null, undo: null, stand_ins: [], resigned: [] };
    this.table = $derived.by(() => {
      const { seat, view, waiting_for, seat_cursor: cursor } = this.sight;
      return { ...present, ...idle, seat, view, waiting_for, cursor, result: null };
    });
  }

  get seat() {
    return this.sight.seat;
  }

  get view() {
    return this.sight.view;
  }

  nameOf = (seat: number): string => this.#names[seat] ?? t("seat-person", { number: seat + 1 });

  describe = (event: GameEvent): Line | null => lineOf(event, this.#game, this);

  returns = async () => (await api.history(this.#room.id, this.#room.token, this.seat)).returns;

  send = async () => 0;
  sendAside = this.send;
  odds = async () => null;
  undo = async () => undefined;
  rematch = this.undo;
  skip = () => undefined;
}
