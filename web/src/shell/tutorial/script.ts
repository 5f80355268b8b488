/** What a game's `tutorial/script.ts` default-exports. docs/tutorials.md says how one is written. */
import type { GameEvent, Options } from "../game";

/** A control to press: until it is `aria-pressed`, or until something matches `until`. */
export type Press = string | { at: string; until: string };

/** Pieces are named by CSS selectors, of whose matches the first that shows is meant. */
export interface Step {
  /** A piece to read about. */
  look?: string;
  /** The controls that make a task's move, in order. The task has the step's name in `tutorial.py`. */
  press?: readonly Press[];
  /** A tab or a zoom button that the step presses for the player, if the piece is out of sight. */
  open?: string;
  /** The section of the guide behind this step, and behind those that follow until one names another. */
  rule?: string;
}

export interface Script {
  chapters: Record<string, Record<string, Step>>;
  firstGame: { players: number; options: Options };
  /** The hint that an event calls for in the first game. A hint goes by its section of the guide. */
  topicOf(event: GameEvent): string | undefined;
  /** The hint that a prompt calls for, by its kind. */
  topics: Record<string, string>;
}

export const BAR = ".prompt-bar";
export const CONFIRM = `${BAR} .primary:enabled`;
export const DECLINE = `${BAR} .secondary`;

export const anchor = (name: string): string => `[data-anchor="${name}"]`;

/** Each of these, and then Confirm. */
export const pick = (...pieces: Press[]): Press[] => [...pieces, CONFIRM];

/** As many of these as it takes, or any that the player likes better, and then Confirm. */
export const enough = (pieces: string): Press[] => pick({ at: pieces, until: CONFIRM });

const scripts = import.meta.glob<Script>("../../games/*/tutorial/script.ts", { import: "default" });

export function fetchScript(game: string): Promise<Script> {
  const load = scripts[`../../games/${game}/tutorial/script.ts`];
  return load ? load() : Promise.reject(new Error(`No tutorial: ${game}`));
}
