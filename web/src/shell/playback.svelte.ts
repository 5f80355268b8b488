import type { GameEvent, Moment, Table } from "./game";

/** A backlog is squeezed into this many milliseconds, at normal speed. */
export const BACKLOG_LIMIT = 9000;
/** The player knows what they have just done, so its events hold the table up for no longer than this. */
export const OWN_LIMIT = 250;
/** An event shown for less would be only a flicker. */
const SHORTEST = 40;

export interface Director<View> {
  duration(event: GameEvent): number;
  pace(): number;
  advance?(view: View, event: GameEvent): View;
}

interface Beat {
  event: GameEvent | null;
  length: number;
  table: Table;
  /** The last of its frame, at which the server's own view takes over. */
  last: boolean;
  /** Its frame goes back to an earlier position, which no event can lead to. */
  jumps: boolean;
}

/** Shows the server's frames one event at a time. */
export class Playback<View> {
  /** The newest frame that has been reached. */
  table: Table;
  view: View;
  log: readonly GameEvent[];
  current = $state.raw<Moment | null>(null);
  behind = $state(false);

  readonly #director: Director<View>;
  #queue: Beat[] = [];
  #squeeze = 1;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(table: Table, log: readonly GameEvent[], director: Director<View>) {
    this.table = $state.raw(table);
    this.view = $state.raw(table.view as View);
    this.log = $state.raw(log);
    this.#director = director;
  }

  /** Queues a frame. `own` says that it answers the viewer's move, whose events then open it. */
  push(table: Table, events: readonly GameEvent[], own = false): void {
    const jumps = events.some(({ key }) => key === "rewound");
    for (const [index, event] of events.entries()) {
      own &&= event.args.seat === table.seat;
      const length = Math.min(this.#director.duration(event), own ? OWN_LIMIT : Infinity);
      this.#queue.push({ event, length, table, last: index === events.length - 1, jumps });
    }
    if (!events.length) {
      if (this.#queue.length) this.#queue.push({ event: null, length: 0, table, last: true, jumps });
      else this.#reach(table);
    }
    const backlog = this.#queue.reduce((sum, beat) => sum + beat.length, 0);
    this.#squeeze = Math.min(1, BACKLOG_LIMIT / backlog);
    this.behind = this.#queue.length > 0;
    if (!this.current) this.#play(this.#director.pace());
  }

  skip(): void {
    this.#play(0);
  }

  /** Takes beats until one is long enough to be seen. */
  #play(pace: number): void {
    clearTimeout(this.#timer);
    const log = [...this.log];
    let moment: Moment | null = null;
    let beat: Beat | undefined;
    while (!moment && (beat = this.#queue.shift())) {
      const { event, table, length, last, jumps } = beat;
      const { advance } = this.#director;
      if (last) this.#reach(table);
      // At pace 0 no position is seen before the frame's last.
      else if (pace)
        this.view = advance && event && !jumps ? advance(this.view, event) : (table.view as View);
      if (!event) continue;
      const index = log.push(event) - 1;
      const duration = Math.round(length * pace * this.#squeeze);
      if (duration >= SHORTEST) moment = { event, index, duration };
    }
    if (log.length > this.log.length) this.log = log;
    this.current = moment;
    this.behind = this.#queue.length > 0;
    if (moment) this.#timer = setTimeout(() => this.#play(this.#director.pace()), moment.duration);
  }

  #reach(table: Table): void {
    this.table = table;
    this.view = table.view as View;
  }
}
