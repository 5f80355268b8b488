/**
 * The contract between the shell and a game. `games/<id>/index.ts` default-exports a `GameModule`.
 * The game places and fills the shell's `PromptBar`, `Log` and `EndScreen`, whose props are at the end.
 */
import type { Component, Snippet } from "svelte";
import type { GameEvent, Options, Prompt, Result, Return, Table } from "../api/types";

export type { GameEvent, Options, Prompt, Result, Table };

export interface GameModule<View = unknown, Catalogue = unknown> {
  /** Loads the table, which fills `<main>`: a flex column, at least `100dvh - var(--top-bar)` high. */
  table(): Promise<{ default: Component<{ session: Session<View, Catalogue> }> }>;
  /** An event as a whole sentence, or null to leave it out. The shell's own are in lines.ts. */
  describe(event: GameEvent, telling: Telling<Catalogue>): Line | null;
  /**
   * The view just after an event, as a new object. One frame can hold many events and only the final view,
   * which takes over at the frame's last event, so this need only cover what the eye follows.
   * Without it, the final view shows from the frame's first event.
   */
  advance?(view: View, event: GameEvent, telling: Telling<Catalogue>): View;
  /** Milliseconds for which an event stays current at normal speed. By default 700, or 0 if it has no line. */
  duration?(event: GameEvent, telling: Telling<Catalogue>): number;
  /** What to light up for a move that the coach suggests: ids as in a `Line`'s `pieces`. */
  piecesOfMove?(options: readonly string[], session: Session<View, Catalogue>): string[];
  /** The keys of the events that are heard, as dice or as a card or piece that is put down. */
  sounds?: Partial<Record<"dice" | "piece", readonly string[]>>;
  /** Whether the new-table form offers an option, given its other answers. By default it does. */
  optionFits?(name: string, players: number, options: Readonly<Options>): boolean;
  /**
   * The game's own fields in the new-table form, by option. The form has fields for flags, choices, numbers
   * and `pack`, which these replace, and leaves out any other option that has none here.
   */
  fields?: Record<string, OwnField>;
  /** Its English messages are fetched whatever the language, as it shows some names in both. */
  needsEnglish?: boolean;
}

/**
 * A page that needs no table, at `/g/<game>/<name>`: see `pagesOf` in modules.ts. The game's tile and its tables
 * link to it, under the message `<game>-page-<name>` or `page-<name>`.
 */
export interface PageProps {
  game: string;
  /** The parts of the address after the page's name. The page stays while they change. */
  rest: readonly string[];
}

export interface OwnField {
  Field: Component<FieldProps>;
  /**
   * The value to show and to send, or undefined for the game's default. `value` is what the field last set,
   * perhaps for another number of players or in an older release, and undefined at first.
   */
  fit(value: unknown, players: number): unknown;
  /** Sets it under the seats, rather than among the options. */
  withSeats?: boolean;
}

/** A field sits in a `<form>`, so `required` or `setCustomValidity` on its inputs holds the start back. */
export interface FieldProps {
  /** As `fit` returned it. */
  value: unknown;
  /** Takes JSON, which is remembered for next time. */
  onchange(value: unknown): void;
  /** Who takes each seat: "me", "open" or a bot. */
  seats: readonly string[];
  /** The form's other answers. */
  options: Readonly<Options>;
}

/** What it takes to put an event into words. */
export interface Telling<Catalogue = unknown> {
  readonly catalogue: Catalogue;
  /** The viewer's seat; null for a spectator. */
  readonly seat: number | null;
  /** A distinct name in the current language. Never "you", so that one sentence fits every seat. */
  nameOf(seat: number): string;
}

export interface Line {
  text: string;
  /** Whose mark stands beside it. By default the event's `seat`. */
  seat?: number;
  /** Ids of the game's choosing, reported when the line is pointed at. */
  pieces?: readonly string[];
  /** Sets the line as a small heading within its round, as for a phase. */
  heading?: boolean;
}

/** The event being shown. Each is a new object, and one that is skipped never becomes current. */
export interface Moment {
  event: GameEvent;
  /** Its place in `log`. */
  index: number;
  /** Milliseconds for its animation, after the speed setting and any catching up. */
  duration: number;
}

/** A table as its game sees it. Every member is reactive. */
export interface Session<View = unknown, Catalogue = unknown> extends Telling<Catalogue> {
  /** The server's latest word. It runs ahead of playback: draw `view`, `prompt` and `result` instead. */
  readonly table: Table;
  /** The position as far as playback has come. */
  readonly view: View;
  /**
   * The decision to offer now. A new one is held back until playback catches up. One that is open stays the
   * very same object while other seats move, so reset a selection only when `prompt?.id` changes.
   */
  readonly prompt: Prompt | null;
  /** What the seat may do unasked, such as a step of a trade. Empty while playback is behind. */
  readonly asides: readonly string[];
  /** Null until the game is over and its last event has been shown. */
  readonly result: Result | null;
  /** Every event as far as playback has come, the current one included. */
  readonly log: readonly GameEvent[];
  readonly current: Moment | null;
  /** Events are still waiting to be shown. */
  readonly behind: boolean;
  /** What to multiply an animation's length by: the speed setting, or 0 under reduced motion. */
  readonly pace: number;
  /** A move or an undo is on its way. `prompt` stays meanwhile, and nothing more is sent. */
  readonly busy: boolean;
  readonly canUndo: boolean;
  /** This is a past position: nothing is asked, and `log` can shrink as well as grow. */
  readonly replaying?: boolean;
  /** How long `log` was when this player last left, if they missed anything and have not moved since. */
  readonly leftAt: number | null;
  /**
   * Answers `prompt`, and the seat's next prompts, in one batch. Resolves, once the table shows the move, to
   * how many options were applied: 0 after a refusal, which the shell explains.
   */
  send(options: readonly string[]): Promise<number>;
  /** As `send`, for a batch that begins with one of `asides`. An open `prompt` stays, unless it is changed. */
  sendAside(options: readonly string[]): Promise<number>;
  undo(): Promise<void>;
  /** For a game that has battle odds: the server's answer about its latest position, or null if there is none. */
  odds<Answer>(question: object): Promise<Answer | null>;
  /** What each undo in `log` took back, for `standingLog`. The server reads the whole game, so ask seldom. */
  returns(): Promise<Return[]>;
  /** Jumps to the latest position. The prompt bar's Skip button and the Escape key do this. */
  skip(): void;
  /** An event's line in the log. */
  describe(event: GameEvent): Line | null;
  /** Goes on to the one table that follows this one, with the same seats and options. */
  rematch(): Promise<void>;
  /** The message for its button, where what follows is no rematch. */
  readonly sequel?: string;
}

export interface Action {
  label: string;
  onclick(): void;
  disabled?: boolean;
}

/**
 * `shell/PromptBar.svelte`: a block as wide as its parent. While `session.prompt` is null it ignores `text`
 * and the actions, and tells the current event or whom the table is waiting for. Where it stacks, the CSS
 * variable `--corner` keeps room at its top right for a button of the game's own.
 */
export interface PromptBarProps {
  session: Session;
  /** What is wanted, in one sentence. */
  text?: string;
  /** A quieter second line, such as a running total. */
  detail?: string;
  /** Without it, Confirm is disabled. Its label is "Confirm" unless given. */
  confirm?: Omit<Action, "label"> & { label?: string };
  /** Such as Pass. */
  secondary?: Action;
  /** Given while there is a half-made selection: Undo then calls it, and does not ask the server. */
  onclear?: () => void;
  /** Given at the end: the main button then reopens the end screen. */
  onresults?: () => void;
  /** More controls, between the sentence and the buttons. */
  children?: Snippet;
}

/** `shell/Log.svelte`: fills its parent's height and scrolls. The shell announces new lines with or without it. */
export interface LogProps {
  session: Session;
  /** The pieces of the line under the pointer or the focus; empty when there is none. */
  onpoint?: (pieces: readonly string[]) => void;
  /** The pieces of a line that is pressed, for a log that covers the table. */
  onpress?: (pieces: readonly string[]) => void;
}

/** `shell/EndScreen.svelte`: a dialog, which shows once `session.result` is there and `open` is true. */
export interface EndScreenProps {
  session: Session;
  open: boolean;
  /** "Back to the table". It must set `open` to false. */
  onclose: () => void;
  /** Why the game ended, in a sentence. */
  reason?: string;
  breakdown: Snippet<[Result]>;
}
