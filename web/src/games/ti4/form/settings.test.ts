import { expect, it } from "vitest";
import { allowedWishes, fitFactions } from "./settings";

it("fits last time's factions to the number of players", () => {
  expect(fitFactions(["sol", "choose", "yin", "saar"], 3)).toEqual(["sol", "choose", "yin"]);
  expect(fitFactions(["sol", 7], 3)).toEqual(["sol", "random", "random"]);
  expect(fitFactions(["choose", "choose"], 3)).toEqual(["choose", "choose", "choose"]);
  expect([fitFactions("sol", 3), fitFactions([], 3)]).toEqual([undefined, undefined]);
});

it("deals in place of a faction that is not in the game, or is taken", () => {
  const wishes = ["sol", "nekro", "sol", "choose", "choose"];
  expect(allowedWishes(wishes, ["sol", "hacan"])).toEqual(["sol", "random", "random", "choose", "choose"]);
});
