import { expect, it } from "vitest";
import { filled, gainOptions, poolsOf, withPool } from "./pools";

const pools = (tactic: number, fleet: number, strategy: number) => ({ tactic, fleet, strategy });

it("gives new tokens to the pools that ran lowest", () => {
  expect(filled(pools(0, 3, 2), 7, 16)).toEqual(pools(2, 3, 2));
  expect(filled(pools(3, 3, 0), 8, 16)).toEqual(pools(3, 3, 2));
});

it("keeps the fleet pool within its cap, and loses no token to it", () => {
  expect(filled(pools(5, 6, 4), 16, 4)).toEqual(pools(7, 4, 5));
});

it("takes a token from the fullest other pool, and from the fleet only as a last resort", () => {
  expect(withPool(pools(1, 5, 2), "tactic", 2, 8, poolsOf())).toEqual(pools(2, 5, 1));
  expect(withPool(pools(3, 5, 0), "tactic", 4, 8, poolsOf())).toEqual(pools(4, 4, 0));
});

it("moves only new tokens when the old ones must stay", () => {
  const held = pools(3, 3, 2);
  expect(withPool(pools(3, 4, 2), "strategy", 3, 9, held)).toEqual(pools(3, 3, 3));
  expect(withPool(pools(3, 3, 3), "strategy", 4, 9, held)).toEqual(pools(3, 3, 3));
});

it("names a pool for each token gained", () => {
  expect(gainOptions(pools(1, 3, 0), pools(3, 3, 1))).toEqual([
    "pool:tactic",
    "pool:tactic",
    "pool:strategy",
  ]);
});
