import { afterEach, describe, expect, it, vi } from "vitest";
import { language, LANGUAGES, t } from "../../../shared/i18n.svelte";
import { describeCard, describeClause, describeKind, describePower } from "./help";
import { ACTION_PHASES, powersOf } from "./phases";
import { cardNamed, EDITIONS } from "./testing";

afterEach(() => vi.restoreAllMocks());

describe.each(LANGUAGES)("the help in %s", (tongue) => {
  it.each([1, 2] as const)("describes every card of edition %i", (edition) => {
    language.current = tongue;
    const error = vi.spyOn(console, "error");
    const texts = Object.values(EDITIONS[edition].cards).map((card) => describeCard(card, EDITIONS[edition]));

    expect(texts).toHaveLength(95);
    expect(texts.filter((text) => /[{}_\n]|\bnone\b(?!\.)| {2}| [.,]|\(\)/.test(text))).toEqual([]);
    expect(error).not.toHaveBeenCalled();
  });

  it("words no two different powers or clauses alike", () => {
    language.current = tongue;
    const cards = Object.values(EDITIONS[2].cards);
    const records = cards.flatMap((card) =>
      [...powersOf(card), ...card.scoring].map((it) => JSON.stringify(it)),
    );
    const texts = cards.flatMap((card) => [
      ...powersOf(card).map(({ phase, power }) => phase + describePower(phase, power)),
      ...card.scoring.map((clause) => describeClause(clause, EDITIONS[2])),
    ]);

    expect(new Set(texts).size).toBe(new Set(records).size);
  });

  it("names every action and its bonus", () => {
    language.current = tongue;
    const keys = Object.keys(ACTION_PHASES).flatMap((id) => [`rftg-action-${id}`, `rftg-action-${id}-bonus`]);

    expect(keys.filter((key) => t(key) === key)).toEqual([]);
  });
});

it.each([
  [1, "Dobierz 1 kartę."],
  [2, "Dobierz 2 karty."],
  [5, "Dobierz 5 kart."],
])("declines %i cards in Polish", (n, text) => {
  language.current = "pl";
  expect(describePower("produce", { type: "draw", n })).toBe(text);
});

it("gives a military world's defense in place of a cost", () => {
  language.current = "en";
  expect(describeKind(cardNamed("rebel_miners"))).toBe("Military production world (Rare), defense 2");
});

it("says that only the first clause counts wherever a card can fit two", () => {
  const warned = Object.values(EDITIONS[1].cards).filter((card) =>
    describeCard(card, EDITIONS[1]).endsWith(t("rftg-help-first-clause")),
  );
  expect(warned.map(({ id }) => id).sort()).toEqual([
    "alien_tech_institute",
    "galactic_federation",
    "galactic_imperium",
    "galactic_survey_seti",
    "pan_galactic_league",
  ]);
});

it("names the card that a clause counts", () => {
  language.current = "en";
  expect(describeCard(cardNamed("mining_league"), EDITIONS[1])).toContain("2 VP for Mining Robots.");
});
