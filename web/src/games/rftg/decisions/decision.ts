/** A prompt and a half-made selection, turned into what the table shows and what Confirm sends. */
import type { Prompt } from "../../../shell/game";
import type { Card, Catalogue, Power } from "../cards/types";
import type { OwnView, PlayerView, RaceView } from "../view";

export const PASS = "pass";

export interface Context {
  left?: number;
  picked?: string[];
  filled?: string[];
  card?: string | null;
  position?: number;
  with_trade_powers?: boolean;
}

export interface Question {
  prompt: Pick<Prompt, "kind" | "options"> & { context: Context & Prompt["context"] };
  view: RaceView;
  me: OwnView;
  player: PlayerView;
  catalogue: Catalogue;
}

export interface Offer {
  /** `fixed` is chosen for good: already sent, or forced. */
  state: "open" | "chosen" | "fixed" | "barred";
  /** A price or a reward, shown on the piece. */
  tag?: string;
  why?: string;
}

/** An answer that is no card, shown as a button beside the hand. */
export interface Choice {
  key: string;
  label: string;
  note?: string;
  power?: { card: Card; power: Power };
  /** Allowed, but it gains nothing. */
  pointless?: boolean;
}

export interface Decision {
  text: string;
  detail?: string;
  /** By piece key. */
  offers: Map<string, Offer>;
  choices?: Choice[];
  /** The selection after a click on this piece. */
  pick(key: string): string[];
  /** Null until the selection is a whole answer. */
  batch: string[] | null;
  /** In place of "Confirm". */
  label?: string;
  canPass?: boolean;
  /** A consume power that costs nothing from the hand, so "Use all" may go ahead with it. */
  routine?: boolean;
  /** More powers would follow this one. */
  continues?: boolean;
}

/** `picks` is null until the player touches something: a decision may then suggest a selection. */
export type Decide = (question: Question, picks: string[] | null) => Decision;

/** Once `limit` are ticked, one more takes the place of the oldest. */
export function toggle(picks: string[], key: string, limit: number): string[] {
  return picks.includes(key) ? picks.filter((it) => it !== key) : [...picks, key].slice(-limit);
}

export const stateOf = (key: string, picks: string[]): Offer["state"] =>
  picks.includes(key) ? "chosen" : "open";
