import { expect, it } from "vitest";
import type { PlayerView } from "../view";
import { clockwise, standings } from "./floor";

it("adds a seat's extra votes to its own, and lays each rider on its outcome", () => {
  const votes = [
    { seat: 1, outcome: "for", count: 4 },
    { seat: 2, outcome: null, count: 0 },
    { seat: 1, outcome: "for", count: 5 },
  ];
  const council = { agenda: "mutiny", outcomes: ["for", "against"], votes, tally: { for: 9 }, outcome: null };
  expect(
    standings(council, [{ source: "trade_rider", seat: 2, until: "agenda", target: "against" }]),
  ).toEqual([
    { outcome: "for", total: 9, votes: [{ seat: 1, count: 9 }], predictions: [] },
    { outcome: "against", total: 0, votes: [], predictions: [{ seat: 2, source: "trade_rider" }] },
  ]);
});

it("goes round the table past an eliminated player", () => {
  const players = [false, true, false, false].map((eliminated) => ({ eliminated }) as PlayerView);
  expect(clockwise({ players }, 3)).toEqual([3, 0, 2]);
});
