import { describe, expect, it } from "vitest";
import { LANGUAGES } from "../../shared/i18n.svelte";
import { sources } from "../../shared/messages";
import { SHELF } from "../front/shelf";
import { openBook } from "../guide/guide";
import { fetchScript } from "./script";

describe.each(Object.keys(SHELF))("the tutorial of %s", async (game) => {
  const [{ chapters, topics }, book] = await Promise.all([fetchScript(game), openBook(game, "en", {})]);
  const sections = book.rules.map(({ id }) => id);
  const named = (language: "en" | "pl", start: string) =>
    sources(language).flatMap((text) => text.match(new RegExp(`(?<=^${game}-${start}-)[\\w-]+`, "gm")) ?? []);

  it.each(LANGUAGES)("has words in %s for each chapter and step, and no others", (language) => {
    const keys = Object.entries(chapters).flatMap(([chapter, steps]) => [
      chapter,
      ...Object.keys(steps).map((step) => `${chapter}-${step}`),
    ]);
    expect(named(language, "tutorial")).toEqual(keys);
    expect(named(language, "first-game")).toEqual(named("en", "first-game"));
  });

  it("links each step and each hint to a section of the guide", () => {
    for (const steps of Object.values(chapters).map((it) => Object.values(it))) {
      expect(steps[0]?.rule).toBeDefined();
      expect(sections).toEqual(expect.arrayContaining(steps.flatMap(({ rule }) => rule ?? [])));
    }
    expect(sections).toEqual(expect.arrayContaining(named("en", "first-game")));
  });

  it("has words for each hint, and gives them at prompts that the game has", () => {
    expect(named("en", "first-game")).toEqual(expect.arrayContaining(Object.values(topics)));
    expect(named("en", "prompt")).toEqual(expect.arrayContaining(Object.keys(topics)));
  });
});
