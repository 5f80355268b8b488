/** The server's records, under the names that the client uses. */

export type Options = Record<string, boolean | number | string>;

export interface GameEvent {
  key: string;
  args: Record<string, unknown>;
}

export interface Prompt {
  id: string;
  kind: string;
  options: string[];
  context: Record<string, unknown>;
}

export interface Result {
  scores: number[];
  winners: number[];
  endings: string[];
  breakdown: Record<string, unknown>[];
}

export interface Seat {
  kind: "person" | "bot" | "open";
  name: string | null;
  bot: string | null;
}

export interface Table {
  id: string;
  game: string;
  options: Options;
  status: "waiting" | "playing" | "over";
  seat: number | null;
  seats: Seat[];
  view: unknown;
  prompts: Prompt[];
  asides: { id: string; options: string[] } | null;
  result: Result | null;
  waiting_for: number[];
  undo: string | null;
  cursor: number;
  invite: string | null;
}
