import { describe, expect, it } from "vitest";
import type { Catalogue, Force, ImperiumView, PlayerView, Route } from "../../view";
import { allot, usualLanding } from "./allotting";
import { billOf, obstacle, withBatch, type Shop } from "./basket";
import { Harbour, overflow, withUsualCargo } from "./fleet";
import { cheapest, withCount } from "./hits";

const UNITS = {
  dreadnought: { kind: "ship", cost: 4, move: 1, capacity: 1 },
  carrier: { kind: "ship", cost: 3, move: 1, capacity: 4 },
  cruiser: { kind: "ship", cost: 2, move: 2 },
  fighter: { kind: "ship", cost: 1, batch: 2 },
  infantry: { kind: "ground_force", cost: 1, batch: 2 },
  space_dock: { kind: "structure", berths: 3 },
};

const catalogue = {
  unit_types: UNITS,
  units: UNITS,
  systems: { home: { planets: ["jord"] }, way: { planets: ["lodor"] }, goal: { planets: ["poor", "rich"] } },
  planets: {
    jord: { system: "home" },
    lodor: { system: "way" },
    poor: { system: "goal", resources: 1, influence: 0 },
    rich: { system: "goal", resources: 3, influence: 1 },
  },
} as unknown as Catalogue;

function player(units: Record<string, Force>, tokens: string[] = []): PlayerView {
  const planets = Object.fromEntries(Object.keys(units).map((area) => [area, {}]));
  return { units, tokens, planets, stats: {}, fleet_limit: 3 } as unknown as PlayerView;
}

const viewOf = (...players: PlayerView[]) => ({ players }) as unknown as ImperiumView;

const route = (piece: string, path: string[], more: Partial<Route> = {}): Route => ({
  option: `move:${piece}:${path[0]}`,
  piece,
  path,
  rifts: 0,
  boosted: false,
  ...more,
});

describe("a fleet", () => {
  const far = route("dreadnought", ["home", "way", "goal"]);
  const near = route("dreadnought", ["way", "goal"]);
  const units = {
    home: { dreadnought: 1 },
    jord: { infantry: 1 },
    way: { dreadnought: 1 },
    lodor: { infantry: 2 },
  };

  it("moves cargo to another hold to make room for a unit that only one ship passes", () => {
    const wide = route("dreadnought", ["way", "home", "goal"]);
    const harbour = new Harbour(catalogue, player(units), "goal", [
      wide,
      route("dreadnought", ["home", "goal"]),
    ]);
    const draft = { [wide.option]: 1, [far.option]: 1, "load:infantry:lodor": 1, "load:infantry:jord": 1 };
    expect(harbour.options(draft)).toEqual([
      wide.option,
      "load:infantry:lodor",
      far.option,
      "load:infantry:jord",
    ]);
    const harder = new Harbour(catalogue, player(units), "goal", [far, near]);
    expect(
      harder.most({ [far.option]: 1, [near.option]: 1, "load:infantry:lodor": 1 }, "load:infantry:jord"),
    ).toBe(1);
    expect(
      harder.most({ [far.option]: 1, [near.option]: 1, "load:infantry:lodor": 2 }, "load:infantry:jord"),
    ).toBe(0);
  });

  it("drops the cargo of a ship that stays behind after all", () => {
    const harbour = new Harbour(catalogue, player(units), "goal", [far, near]);
    const draft = { [far.option]: 1, [near.option]: 1, "load:infantry:jord": 1 };
    expect(harbour.with(draft, far.option, 0)).toEqual({ [near.option]: 1 });
  });

  it("picks nothing up under its own command token", () => {
    const harbour = new Harbour(catalogue, player(units, ["way"]), "goal", [far]);
    expect(harbour.cargo.map(({ area }) => area)).toEqual(["jord"]);
  });

  it("takes an infantry for each planet, and the fighters that would be left adrift", () => {
    const me = player({ home: { carrier: 1, fighter: 4 }, jord: { infantry: 5, space_dock: 1 } });
    const harbour = new Harbour(catalogue, me, "goal", [route("carrier", ["home", "goal"])]);
    expect(withUsualCargo(harbour, viewOf(me), 0, { "move:carrier:home": 1 })).toEqual({
      "move:carrier:home": 1,
      "load:infantry:jord": 2,
      "load:fighter:home": 1,
    });
  });

  it("knows what the fleet pool and capacity will not bear", () => {
    const force = { cruiser: 3, dreadnought: 1, infantry: 2, fighter: 1 };
    expect(overflow(catalogue, player({}), "goal", force)).toMatchObject({
      ships: 1,
      groundForces: 1,
      fighters: 1,
    });
  });
});

describe("hits", () => {
  it("fall on fighters, then on what carries nothing", () => {
    const ships = { dreadnought: 1, carrier: 1, fighter: 1 };
    const me = player({ goal: { ...ships, infantry: 4 } });
    expect(cheapest(catalogue, me, "goal", ships, 2)).toEqual({ fighter: 1, dreadnought: 1 });
    expect(cheapest(catalogue, player({ goal: ships }), "goal", ships, 2)).toEqual({
      fighter: 1,
      carrier: 1,
    });
  });

  it("move from one kind to another at a single press", () => {
    expect(withCount({ fighter: 2 }, "cruiser", 1, 2)).toEqual({ fighter: 1, cruiser: 1 });
  });
});

describe("a landing", () => {
  const planets = ["poor", "rich"];

  it("takes the richer planet first, and storms a garrison with all that is left", () => {
    expect(usualLanding(viewOf(player({})), catalogue, 0, planets, { infantry: 1 }).rich).toEqual({
      infantry: 1,
    });
    const view = viewOf(player({}), player({ rich: { infantry: 2 } }));
    expect(usualLanding(view, catalogue, 0, planets, { infantry: 4 })).toEqual({
      poor: { infantry: 1 },
      rich: { infantry: 3 },
    });
  });

  it("takes a unit from the other planet once none is aboard", () => {
    const shares = allot({ poor: {}, rich: { infantry: 2 } }, { infantry: 2 }, "poor", "infantry", 1);
    expect(shares).toEqual({ poor: { infantry: 1 }, rich: { infantry: 1 } });
  });
});

describe("a basket", () => {
  const prices = { infantry: { cost: 1, batch: 2, stock: null }, cruiser: { cost: 2, batch: 1, stock: 1 } };
  const shop: Shop = {
    system: "home",
    limit: 3,
    cost_cap: null,
    ground_limit: null,
    budget: 2,
    discount: 1,
    prices,
    picked: [],
  };

  it("adds infantry in pairs while there is room, and prices a pair across planets", () => {
    expect(withBatch(shop, {}, "infantry:jord")).toEqual({ "infantry:jord": 2 });
    expect(withBatch(shop, { "infantry:jord": 2 }, "infantry:jord")).toEqual({ "infantry:jord": 3 });
    expect(billOf(shop, { "infantry:rich": 1, "infantry:poor": 1 })).toBe(1);
  });

  it("says what stands in the way", () => {
    expect(obstacle(shop, { "cruiser:home": 1 }, "cruiser:home")).toBe("stock");
    expect(obstacle(shop, { "infantry:jord": 3 }, "infantry:jord")).toBe("limit");
    expect(obstacle({ ...shop, ground_limit: 1 }, { "infantry:jord": 1 }, "infantry:home")).toBe("limit");
    expect(obstacle({ ...shop, cost_cap: 2 }, { "cruiser:home": 1 }, "infantry:jord")).toBe("cost");
    expect(obstacle(shop, { "cruiser:home": 1 }, "infantry:jord")).toBeNull();
  });
});
