import { api } from "../api/http";
import type { Frame } from "../api/types";
import { t } from "../shared/i18n.svelte";
import type { GameEvent, GameModule, Line, Prompt, Session, Table } from "./game";
import { isShellEvent, lineOf } from "./lines";
import { seatNames } from "./names";
import { Playback } from "./playback.svelte";
import type { Room } from "./room.svelte";
import { settings } from "./settings.svelte";
import { playAgain } from "./tickets";

const USUAL_DURATION = 700;
const NO_ASIDES: readonly string[] = [];

/** What a session needs of a room. */
export type Source = Pick<Room, "events" | "token" | "onframe" | "move" | "undo">;

/** A room, played back for one game's table. */
export class TableSession implements Session {
  table: Table;
  busy = $state(false);
  leftAt = $state<number | null>(null);
  /** Why the last request failed. */
  failure = $state.raw<unknown>(null);

  readonly #room: Source;
  readonly #game: GameModule;
  readonly #playback: Playback<unknown>;
  readonly #names: string[];
  readonly prompt: Prompt | null;
  #offered: Prompt | null = null;

  constructor(
    room: Source,
    table: Table,
    game: GameModule,
    readonly catalogue: unknown,
  ) {
    this.#room = room;
    this.#game = game;
    this.table = $state.raw(table);
    this.#names = $derived(seatNames(this.table.seats, { short: true }));
    const advance = game.advance?.bind(game);
    this.#playback = new Playback(table, room.events, {
      pace: () => (document.hidden ? 0 : this.pace),
      duration: (event) =>
        (isShellEvent(event) ? null : game.duration?.(event, this)) ??
        (this.describe(event) ? USUAL_DURATION : 0),
      advance: advance && ((view, event) => (isShellEvent(event) ? view : advance(view, event, this))),
    });
    this.prompt = $derived(this.#offer());
    room.onframe = (frame) => this.#receive(frame);
  }

  get seat() {
    return this.table.seat;
  }

  get view() {
    return this.#playback.view;
  }

  get asides() {
    return (!this.behind && this.table.asides?.options) || NO_ASIDES;
  }

  get result() {
    return this.#playback.table.result;
  }

  get log() {
    return this.#playback.log;
  }

  get current() {
    return this.#playback.current;
  }

  get behind() {
    return this.#playback.behind;
  }

  get pace() {
    return settings.pace;
  }

  get canUndo() {
    return this.table.undo !== null;
  }

  // Arrow functions, so that a game may pass them around.
  nameOf = (seat: number): string => this.#names[seat] ?? t("seat-person", { number: seat + 1 });

  describe = (event: GameEvent): Line | null => lineOf(event, this.#game, this);

  skip = (): void => this.#playback.skip();

  send = (options: readonly string[]): Promise<number> => this.#move(this.prompt?.id, options);

  sendAside = (options: readonly string[]): Promise<number> => this.#move(this.table.asides?.id, options);

  undo = async (): Promise<void> => {
    const id = this.table.undo;
    if (id !== null) await this.#act(() => this.#room.undo(id));
  };

  odds = <Answer>(question: object) => api.tableOdds<Answer>(this.table.id, this.#room.token, question);

  returns = async () => (await api.history(this.table.id, this.#room.token)).returns;

  sequel?: string;
  rematch = async (): Promise<void> => {
    const { token } = this.#room;
    if (token !== null) await this.#act(() => playAgain(this.table, token));
  };

  /** The prompt that playback has reached, while the server still wants it answered. */
  #offer(): Prompt | null {
    const reached = this.#playback.table.prompts[0];
    const open = this.table.prompts.find(({ id }) => id === reached?.id) ?? null;
    if (JSON.stringify(open) !== JSON.stringify(this.#offered)) this.#offered = open;
    return this.#offered;
  }

  #receive({ table, events }: Frame): void {
    this.table = table;
    this.#playback.push(table, events, this.busy);
  }

  async #move(id: string | undefined, options: readonly string[]): Promise<number> {
    if (id === undefined || !options.length) return 0;
    return (await this.#act(() => this.#room.move(id, options))) ?? 0;
  }

  async #act<T>(request: () => Promise<T>): Promise<T | undefined> {
    if (this.busy) return undefined;
    // Whoever moves has seen enough, and their move must not queue behind the past.
    this.skip();
    this.leftAt = null;
    this.busy = true;
    this.failure = null;
    try {
      return await request();
    } catch (error) {
      this.failure = error;
      return undefined;
    } finally {
      this.busy = false;
    }
  }
}
