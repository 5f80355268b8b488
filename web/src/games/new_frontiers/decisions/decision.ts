/** A prompt as the table shows it. One gesture gathers the answers to several prompts into a batch. */
import type { Glyph } from "../../../shared/glyphs/glyph";
import type { Prompt } from "../../../shell/game";
import type { Catalogue, FrontiersView, PlayerView } from "../view";

export const PASS = "pass";

/** `own` is any tile of the viewer's empire, `good` the good on one, and `choice` a button in the bar. */
export type Zone = "action" | "market" | "tray" | "own" | "good" | "goal" | "choice";
export const keyOf = (zone: Zone, id: string): string => `${zone}:${id}`;
/** What follows the verb of an option, or the zone of a key. */
export const subjectOf = (option: string): string => option.slice(option.indexOf(":") + 1);

export interface Situation {
  prompt: Prompt;
  view: FrontiersView;
  catalogue: Catalogue;
  player: PlayerView;
  /** What `pick` last returned, or null before the first click. */
  picks: string[] | null;
}

export interface Offer {
  state: "open" | "chosen" | "barred";
  /** What it costs or gives, on the piece. */
  tag?: Glyph[];
  why?: string;
}

export interface Choice {
  key: string;
  label: string;
  glyphs?: Glyph[];
}

export interface Decision {
  text: string;
  detail?: string;
  /** Of the main button. */
  label?: string;
  /** Null while the selection is not a whole answer. */
  batch: string[] | null;
  secondary?: { label: string; option: string };
  offers: Map<string, Offer>;
  choices: Choice[];
  pick(key: string): string[];
}

/** Pieces that cannot be picked, each with the reason. */
export type Barred = [key: string, why: string | undefined][];

export const barring = (barred: Barred): Map<string, Offer> =>
  new Map(barred.map(([key, why]) => [key, { state: "barred", why }]));
