/** Stand-ins for the server, for tests. */
import type { Frame, GameEvent, Prompt, Table } from "./types";

export function table(changes: Partial<Table> = {}): Table {
  return {
    id: "table",
    game: "counting",
    options: {},
    status: "playing",
    seat: 0,
    seats: [
      { kind: "person", name: null, bot: null },
      { kind: "bot", name: null, bot: "easy" },
    ],
    view: 0,
    prompts: [],
    asides: null,
    result: null,
    waiting_for: [],
    undo: null,
    cursor: 0,
    invite: null,
    rematch: null,
    host: 0,
    colours: [0, 1],
    stand_ins: [null, null],
    resigned: [],
    house_rules: { spectators: true, pass_delay: 0, clock: null, reminder: null, coach: null },
    coach: false,
    paused: false,
    proposals: [],
    deadlines: [null, null],
    messages: 0,
    night: null,
    orders: [],
    ...changes,
  };
}

export const prompt = (id: string): Prompt => ({ id, kind: "count", options: ["up"], context: {} });
export const counted = (seat: number): GameEvent => ({ key: "counted", args: { seat } });

export class FakeSocket {
  static all: FakeSocket[] = [];

  static get latest(): FakeSocket {
    const socket = FakeSocket.all.at(-1);
    if (!socket) throw new Error("No socket has been opened");
    return socket;
  }

  sent: unknown[] = [];
  closed = false;
  onopen: (() => void) | null = null;
  onmessage: ((event: { data: string }) => void) | null = null;
  onclose: ((event: { code: number }) => void) | null = null;

  constructor() {
    FakeSocket.all.push(this);
  }

  send(data: string): void {
    this.sent.push(JSON.parse(data));
  }

  close(): void {
    this.closed = true;
  }

  tell(changes: Partial<Table>, events: GameEvent[] = []): void {
    this.onmessage?.({ data: JSON.stringify({ table: table(changes), events } satisfies Frame) });
  }

  drop(code = 1006): void {
    this.onclose?.({ code });
  }
}
