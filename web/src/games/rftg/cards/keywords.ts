import type { Keyword } from "./types";

/** Only these two keywords have any effect in the base game, so only they get a mark. */
export const isMarked = (keyword: Keyword | null): keyword is "rebel" | "alien" =>
  keyword === "rebel" || keyword === "alien";
