import { expect, it } from "vitest";
import { handOf, itemOf, onBoard, scoreParts } from "./holdings";

const you = {
  action_cards: ["veto"],
  notes: ["ceasefire:0", "ceasefire:2"],
  secret_objectives: { mine_rare_metals: [1, 4] as [number, number] },
};

it("adds points up by source, and leaves out those that were lost again", () => {
  const sources = [
    ["imperial", 1],
    ["support_for_the_throne", 1],
    ["imperial", 1],
    ["support_for_the_throne", -1],
    ["mutiny", -1],
  ] as const;
  const point_sources = sources.map(([source, points]) => ({ source, points }));
  expect(scoreParts({ point_sources })).toEqual([
    ["imperial", 2],
    ["mutiny", -1],
  ]);
});

it("counts damaged ships among those on the board", () => {
  const units = { "1": { dreadnought: 1, carrier: 2 }, "18": { damaged_dreadnought: 2 } };
  expect(onBoard({ units }, "dreadnought")).toBe(3);
});

it("keeps the viewer's own promissory notes out of the cards to play", () => {
  expect(handOf(you, 0)).toEqual(["veto", "ceasefire:2", "mine_rare_metals"]);
});

it("can show only what the viewer holds", () => {
  const items = ["veto", "ceasefire:2", "mine_rare_metals", "ceasefire:1"].map((id) => itemOf(you, id));
  expect(items).toEqual(["card:veto", "note:ceasefire:2", "secret:mine_rare_metals", null]);
});
