/** The alphabet in which Race for the Galaxy and New Frontiers write their powers. Every glyph is 20 units high. */
import type { IconName } from "../icons";

export type Good = "novelty" | "rare" | "genes" | "alien";
export type Keyword = "alien" | "imperium" | "rebel" | "terraforming" | "uplift";
export type PowerPhase = "explore" | "develop" | "settle" | "trade" | "consume" | "produce";

export interface World {
  is: "world";
  text?: string;
  military?: boolean;
  good?: Good | null;
  supply?: "production" | "windfall" | null;
  /** It is of any kind that its owner names. */
  wild?: boolean;
  keyword?: Keyword | null;
  phase?: PowerPhase | null;
}

export type Glyph =
  | World
  | { is: "development"; text: string; phase?: PowerPhase | null }
  | { is: "vp" | "chips" | "card" | "credit"; text: string }
  | { is: "text"; text: string; small?: boolean }
  | { is: "good"; good: Good | null; barred?: boolean }
  | { is: "keyword"; keyword: Keyword }
  | { is: "icon"; name: IconName }
  | { is: "arrow" | "scrap" | "here" | "colonist" };

/** Each fits a box of 16 around the origin. */
export const GOOD_SHAPES: Record<Good, string> = {
  novelty: "M-3.7-3.7a3.8 3.8 0 1 1 7.4 0a3.8 3.8 0 1 1 0 7.4a3.8 3.8 0 1 1-7.4 0a3.8 3.8 0 1 1 0-7.4z",
  rare: "M-4.5-6.5h9L8-1.5 0 7.5l-8-9z",
  genes: "M7-7.5Q9 8.5-7 7.5Q-9-8.5 7-7.5z",
  alien: "M0-8l8.2 14.5H-8.2z",
};

export const GOOD_DETAILS: Record<Good, string> = {
  novelty: "M-2 0a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
  rare: "M-7-1.5H7M-2.5-6l-.8 4.5L0 6.5l3.3-8-.8-4.5",
  genes: "M-6 6.5L3.5-3.5M-1.5 1.5v-4M-1.5 1.5h4",
  alien: "M-3.5 2Q0-2 3.5 2Q0 5.5-3.5 2M0 1.9h.01",
};

export const KEYWORD_MARKS: Record<Keyword, { d: string; colour: string }> = {
  imperium: { d: "M-8-6l4.5 5L0-7.5 3.5-1 8-6 6.5 6.5h-13z", colour: "#cfa6ff" },
  terraforming: { d: "M0-8.5l5 7H2.5L7 4.5H1.5V8h-3V4.5H-7l4.5-6H-5z", colour: "#7fe0d0" },
  uplift: { d: "M0-8l7 6v4L0-4l-7 6v-4zM0-1.5l7 6v4l-7-6-7 6v-4z", colour: "#b5f08a" },
  rebel: { d: "M-6.5-8h2.2v1H8L4.5-2.5 8 2H-4.3v6h-2.2z", colour: "#ff9a94" },
  alien: {
    d: "M0-8c9 0 8.5 10 0 16c-8.5-6-9-16 0-16zM-5-2q0 4 4 4.2Q-1-1.5-5-2zM5-2Q1-1.5 1 2.2 5 2 5-2z",
    colour: "var(--good-alien)",
  },
};

/** A modifier for one kind of world carries that kind's mark at its side. */
export function isBadged({ text, supply, good, keyword }: World): boolean {
  return Boolean(text && !supply && (good ?? keyword));
}

export const signed = (n: number): string => (n < 0 ? `−${-n}` : `+${n}`);

const NARROW = /[/:I1]/;

export function widthOf(glyph: Glyph): number {
  switch (glyph.is) {
    case "text": {
      const width = [...glyph.text].reduce((sum, letter) => sum + (NARROW.test(letter) ? 6 : 8.5), 1.5);
      return glyph.small ? width * 0.75 : width;
    }
    case "arrow":
      return 7;
    case "here":
    case "colonist":
      return 13;
    case "card":
    case "scrap":
      return 15.5;
    case "good":
    case "keyword":
    case "icon":
      return 17.5;
    case "vp":
    case "credit":
      return 18.5;
    case "world":
      if (isBadged(glyph)) return 28.5;
      return glyph.supply === "windfall" ? 23 : 20.5;
    case "chips":
    case "development":
      return 21;
  }
}
