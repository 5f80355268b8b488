import { expect, test } from "vitest";
import type { GameEvent } from "../../../shell/game";
import { recent } from "../recent";
import { describe } from "../telling";
import { catalogue, position } from "../testing";
import { advance } from "./advance";

const telling = { catalogue, seat: 0, nameOf: (seat: number) => ["Ola", "Jan"][seat] ?? "" };
const ROUND: GameEvent[] = [
  { key: "actions", args: { seat: 0, actions: ["settle"] } },
  { key: "phase", args: { phase: "settle", repeat: false } },
  { key: "revealed", args: { seat: 0, card: "empath_world" } },
  { key: "placed", args: { seat: 0, card: "empath_world", count: 1, cards: ["public_works"] } },
  { key: "windfall", args: { seat: 0, card: "empath_world", good: "genes" } },
  { key: "drew", args: { seat: 0, card: null, count: 1, cards: ["gem_world"] } },
  { key: "drew", args: { seat: 1, card: "public_works", count: 2 } },
];

test("events move the cards, and leave the earlier view as it was", () => {
  const before = position({}, { hand: ["empath_world", "public_works", "public_works"] });
  const untouched = structuredClone(before);
  const view = ROUND.reduce((view, event) => advance(view, event, telling), before);
  expect(view).toMatchObject({
    stage: "settle",
    deck: 76,
    discard: 11,
    me: { hand: ["public_works", "gem_world"] },
    players: [
      { tableau: ["new_sparta", "empath_world"], goods: [{ kind: "genes" }], hand_size: 2, placing: null },
      { hand_size: 2 },
    ],
  });
  expect(before).toEqual(untouched);
});

test("what a seat did stays marked until it shows its next action card", () => {
  const log = [...ROUND, { key: "round", args: { round: 4 } }];
  expect(recent(log, 0)).toEqual({ drawn: ["gem_world"], placed: ["empath_world"] });
  expect(recent([...log, { key: "actions", args: { seat: 0, actions: ["produce"] } }], 0).drawn).toEqual([]);
});

test("the log names cards only to the seat that saw them", () => {
  expect(ROUND.slice(-2).map((event) => describe(event, telling))).toEqual([
    { text: "You draw 1 card: Gem World.", pieces: ["0:gem_world"] },
    { text: "Jan draws 2 cards with Public Works.", pieces: ["1:public_works"] },
  ]);
});
