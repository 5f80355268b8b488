import { render } from "svelte/server";
import { expect, it } from "vitest";
import CardFace from "./CardFace.svelte";
import Glyphs from "../../../shared/glyphs/Glyphs.svelte";
import { spellClause } from "./spell";
import { powersOf } from "./phases";
import PowerIcon from "./PowerIcon.svelte";
import { cardNamed, EDITIONS } from "./testing";

const cards = Object.values(EDITIONS[2].cards);

/** The pictures that stand for more than one meaning, as lists of those meanings. */
function ambiguous(drawn: { picture: string; meaning: object }[]): string[][] {
  const meanings = new Map<string, Set<string>>();
  for (const { picture, meaning } of drawn) {
    meanings.set(picture, (meanings.get(picture) ?? new Set<string>()).add(JSON.stringify(meaning)));
  }
  return [...meanings.values()].filter(({ size }) => size > 1).map((all) => [...all]);
}

it("draws no two different powers of a phase alike", () => {
  const drawn = cards.flatMap((card) =>
    powersOf(card).map(({ phase, power }) => ({
      picture: phase + render(PowerIcon, { props: { phase, power, card } }).body,
      meaning: power,
    })),
  );
  expect(ambiguous(drawn)).toEqual([]);
});

it("draws no two different clauses alike", () => {
  const drawn = cards
    .flatMap((card) => card.scoring)
    .map((clause) => ({
      picture: render(Glyphs, { props: { glyphs: spellClause(clause) } }).body,
      meaning: clause,
    }));
  expect(ambiguous(drawn)).toEqual([]);
});

it("draws every card soundly, and the same each time", () => {
  for (const card of cards) {
    const { body } = render(CardFace, { props: { card, good: true } });
    expect(body).toContain(card.name);
    expect(body).not.toMatch(/NaN|undefined/);
    expect(render(CardFace, { props: { card, good: true } }).body).toBe(body);
  }
});

it("shows what a 6-cost development is worth once that is known", () => {
  const card = cardNamed("new_galactic_order");
  expect(render(CardFace, { props: { card } }).body).toContain(">?<");
  expect(render(CardFace, { props: { card, points: 11 } }).body).toContain(">11<");
});
