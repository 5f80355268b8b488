import { expect, it } from "vitest";
import type { Cost, Good, GoodView, Power } from "../view";
import { answers, bestFirst, bySpareness, complete, type Bill } from "./feeding";

const PRICES: Record<Good, number> = { novelty: 1, rare: 2, genes: 3, alien: 4 };
/** On the colonies a, b, c and so on. */
const held = (...kinds: Good[]): GoodView[] =>
  kinds.map((kind, at) => ({ world: "abcdef".charAt(at), kind, price: PRICES[kind] }));
const cost = (goods: Cost["goods"], distinct = false) => ({ goods, distinct }) as Cost;
const bill = (of: Cost, goods: GoodView[], times = 1): Bill => ({ cost: of, times, goods, paid: [] });
const power = (of: Cost, vp: number, times = 1) => ({ cost: of, times, effect: { vp, credits: 0 } }) as Power;

it("keeps a place for a kind that the cost names", () => {
  const owed = bill(cost(["genes", "any"]), held("novelty", "rare", "genes"));
  expect(complete(owed, ["a", "b", "c"])).toEqual(["a", "c"]);
});

it("takes no kind twice where the goods must differ", () => {
  const owed = bill(cost(["any"], true), held("rare", "rare", "genes"), 2);
  expect(complete(owed, ["a", "b", "c"])).toEqual(["a", "c"]);
});

it("sends only the goods that the rules ask for", () => {
  const goods = held("novelty", "rare", "genes");
  expect(answers(bill(cost(["any", "any"]), goods), ["a", "c"])).toEqual(["good:a", "good:c"]);
  expect(answers(bill(cost(["genes", "any"]), goods), ["a", "c"])).toEqual(["good:a"]);
  expect(answers(bill(cost(["any"]), goods, 3), ["a", "b", "c"])).toEqual([]);
});

it("goes on from the goods that have been paid", () => {
  const owed = { ...bill(cost(["any", "any"]), held("novelty", "rare", "genes")), paid: ["a"] };
  expect(answers(owed, complete(owed, ["a", "c", "b"]))).toEqual(["good:c"]);
});

it("suggests the cheapest good that no other power asks for", () => {
  const goods = held("alien", "novelty", "rare");
  expect(bySpareness(goods, [])).toEqual(["b", "c", "a"]);
  expect(bySpareness(goods, [power(cost(["novelty"]), 1)])).toEqual(["c", "a", "b"]);
});

it("suggests the power that leaves the others most", () => {
  const [greedy, pair] = [power(cost(["any"]), 1, 3), power(cost(["any", "any"]), 3)];
  expect(bestFirst([greedy, pair], held("novelty", "rare", "genes")).power).toBe(pair);
  expect(bestFirst([greedy, pair], held("novelty")).power).toBe(greedy);
});
