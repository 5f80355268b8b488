import { describe, expect, it } from "vitest";
import type { Prompt } from "../../../shell/game";
import type { Chart } from "../view";
import { NOTHING, spelt, waysToPay } from "./paying";
import { consult, type Answer } from "./plan";
import { nudged } from "./rewards";
import { routesFrom, type Range } from "./routes";

describe("routes", () => {
  // a -1- b -3- c -1- d, with a short cut a -5- c, and wormholes at a and d.
  const chart = {
    nodes: [..."abcd"].map((id) => ({ id, wormhole: "ad".includes(id) })),
    routes: Object.entries({ ab: 1, bc: 3, cd: 1, ac: 5 }).map(([ends, energy]) => ({
      between: [...ends],
      energy,
    })),
  } as Chart;

  function routes(start: string, given: Partial<Range>) {
    const range = { steps: 2, paid: 2, free: 0, energy: 9, warps: 0, anywhere: false, ...given };
    const spell = [...routesFrom(chart, start, range)].map(([end, ways]) => [
      end,
      ways.map((legs) => legs.map(({ way, to }) => `${way} ${to}`).join(", ")),
    ]);
    return Object.fromEntries(spell);
  }

  it("takes more steps to save energy", () => {
    expect(routes("a", {}).c).toEqual(["move b, move c"]);
    expect(routes("a", { steps: 1 })).toEqual({ b: ["move b"], c: ["move c"] });
  });

  it("spends a free step on the dearest route", () => {
    expect(routes("a", { paid: 1, free: 1 }).d).toEqual(["drift c, move d"]);
    expect(routes("a", { paid: 1, free: 1 }).b).toEqual(["drift b"]);
  });

  it("leaves out what cannot be paid for", () => {
    expect(Object.keys(routes("a", { energy: 3 }))).toEqual(["b"]);
  });

  it("offers a wormhole beside the routes, where it saves energy", () => {
    expect(routes("a", { warps: 1 }).c).toEqual(["move b, move c", "warp d, move c"]);
    expect(routes("a", { warps: 1 }).b).toEqual(["move b"]);
  });

  it("enters a wormhole from any planet only with leave", () => {
    expect(routes("b", { steps: 1, warps: 1 }).d).toBeUndefined();
    expect(routes("b", { steps: 1, warps: 1, anywhere: true }).d).toEqual(["warp d"]);
  });
});

describe("paying", () => {
  const ways = (stock: object, ...costs: object[]) => waysToPay({ ...NOTHING, ...stock }, costs).map(spelt);

  it("suggests the way that keeps credits", () => {
    expect(ways({ energy: 2, credit: 1 }, { energy: 1, credit: 1 }, { energy: 2 })).toEqual([
      "2energy",
      "1energy+1credit",
    ]);
  });

  it("makes up ore and energy with credits, but never aliens", () => {
    expect(ways({ ore: 1, credit: 3 }, { ore: 2 }, { ore: 1, alien: 1 })).toEqual(["1ore+1credit"]);
  });

  it("lists once two costs that come to the same", () => {
    expect(ways({ energy: 1, credit: 1 }, { energy: 1, credit: 1 }, { energy: 2 })).toEqual([
      "1energy+1credit",
    ]);
  });
});

describe("a plan", () => {
  const asks = (kind: string, options: string[], context = {}) => ({ kind, options, context }) as Prompt;
  const plan: Answer[] = [
    { kind: "pay", option: "pay:1credit", source: "action:omni" },
    { kind: "mode", option: "mark" },
    { kind: "technology", option: "mark:archives" },
  ];

  it("passes over the questions that the engine skipped", () => {
    expect(consult(plan, asks("technology", ["mark:archives"]))).toEqual({
      option: "mark:archives",
      rest: [],
    });
  });

  it("waits while a reward asks something", () => {
    expect(consult(plan, asks("resources", ["take:1ore"]))).toEqual({ rest: plan });
    expect(consult(plan, asks("pay", ["pay:1credit"], { source: "mission:mission_01" }))).toEqual({
      rest: plan,
    });
  });

  it("is dropped when its answer is not on offer, or the action is over", () => {
    expect(consult(plan, asks("mode", ["advance"]))).toEqual({ rest: [] });
    expect(consult(plan, asks("follow", ["pass"]))).toEqual({ rest: [] });
  });
});

it("steps from one bundle of resources to the nearest that is on offer", () => {
  const bundles = [
    { ore: 2, energy: 1 },
    { ore: 1, energy: 1, alien: 1 },
    { energy: 1, alien: 2 },
  ].map((it) => ({ ...NOTHING, ...it }));
  const all = Object.fromEntries(bundles.map((it) => [spelt(it), it]));
  expect(nudged(all, "2ore+1energy", "alien", 1)).toBe("1ore+1energy+1alien");
  expect(nudged(all, "2ore+1energy", "energy", -1)).toBeUndefined();
});
