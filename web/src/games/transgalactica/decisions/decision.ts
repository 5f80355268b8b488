/** What the table offers for a prompt, and what Confirm would answer, given what has been picked so far. */
import type { Prompt } from "../../../shell/game";
import type { Box } from "../box";
import type { Glyph } from "../signs/spell";
import type { GalaxyView, PlayerView, Quotes, Stock, TrackId } from "../view";
import type { Answer } from "./plan";
import type { Leg } from "./routes";

export interface Asked {
  box: Box;
  view: GalaxyView;
  me: PlayerView;
  quotes: Quotes;
  prompt: Prompt;
}

/** A decision takes a thing on the table, such as an action, and then perhaps a target, such as a card. */
export type Slot = "thing" | "target";

export interface Picks {
  thing?: string;
  target?: string;
  choices: Record<string, string>;
}

export interface Offer {
  /** A `quiet` one can be picked, but is there too often to glow. */
  state: "open" | "quiet" | "chosen" | "barred";
  slot?: Slot;
  why?: string;
  tag?: Glyph[];
}

export interface Choice {
  id: string;
  label: string;
  glyphs?: Glyph[];
  /** The glyphs say it all, so the label is only read out. */
  terse?: boolean;
}

export interface Group {
  name: string;
  choices: Choice[];
  chosen: string | undefined;
}

export class Decision {
  readonly offers = new Map<string, Offer>();
  readonly groups: Group[] = [];
  /** Empty while there is nothing to confirm. */
  readonly answers: Answer[] = [];
  detail?: string;
  label?: string;
  decline?: { label: string; option: string };
  /** Shown on the map. */
  route: Leg[] = [];
  /** Shown on its track. */
  climb?: { track: TrackId; steps: number };
  /** For steppers, where there are too many for a button each. */
  bundles?: { all: Record<string, Stock>; chosen: string };

  constructor(readonly picks: Picks) {}

  /** Says whether it is the one picked. */
  offer(key: string, slot: Slot, { quiet = false, tag }: { quiet?: boolean; tag?: Glyph[] } = {}): boolean {
    const chosen = this.picks[slot] === key;
    this.offers.set(key, { state: chosen ? "chosen" : quiet ? "quiet" : "open", slot, tag });
    return chosen;
  }

  /** What the prompt is about, which cannot be put back. */
  fix(key: string): void {
    this.offers.set(key, { state: "chosen" });
  }

  bar(key: string, why: string | undefined): void {
    if (!this.offers.has(key)) this.offers.set(key, { state: "barred", why });
  }

  /** The one picked, or else the first. Where there are several, the tray shows them. */
  choose<T extends Choice>(name: string, choices: T[], forced?: string): T | undefined {
    const wanted = forced ?? this.picks.choices[name];
    const chosen = choices.find(({ id }) => id === wanted) ?? choices[0];
    if (choices.length > 1) this.groups.push({ name, choices, chosen: chosen?.id });
    return chosen;
  }

  answer(kind: string, option: string, source?: string): void {
    this.answers.push({ kind, option, source });
  }
}

export function optionsOf({ prompt }: Asked, ...verbs: string[]): string[][] {
  return prompt.options.map((it) => it.split(":")).filter(([verb = ""]) => verbs.includes(verb));
}
