import { expect, it } from "vitest";
import { seeded } from "../../../shared/random";
import { goodsFor, payOptions, purseOf, suggest, togglePlanet, withGoods, type Currency } from "./paying";

function purse(
  currency: Currency,
  goods: number,
  planets: Record<string, [number, number]>,
  spared?: string[],
) {
  const cards = Object.entries(planets).map(
    ([id, [resources, influence]]) => [id, { resources, influence, exhausted: id === "spent" }] as const,
  );
  return purseOf({ planets: Object.fromEntries(cards), trade_goods: goods }, currency, spared);
}

it("wastes the least", () => {
  const held = purse("resources", 0, { jord: [4, 0], abyz: [3, 0], fria: [2, 0] });
  expect(suggest(held, 5)).toEqual({ planets: ["abyz", "fria"], goods: 0 });
});

it("keeps the planets that are better for the other currency", () => {
  const planets: Record<string, [number, number]> = { mine: [2, 1], court: [2, 3], farm: [3, 3] };
  expect(suggest(purse("resources", 0, planets), 2).planets).toEqual(["mine"]);
  expect(suggest(purse("influence", 0, planets), 3).planets).toEqual(["court"]);
});

it("spares trade goods, unless one saves a far richer planet", () => {
  expect(suggest(purse("resources", 5, { fria: [2, 0] }), 1)).toEqual({ planets: ["fria"], goods: 0 });
  expect(suggest(purse("resources", 5, { mecatol: [1, 6] }), 1)).toEqual({ planets: [], goods: 1 });
});

it("leaves out planets that are exhausted, spared or worthless, and says when that falls short", () => {
  const held = purse("resources", 1, { spent: [4, 0], lazar: [1, 0], arinam: [0, 2], fria: [2, 0] }, [
    "lazar",
  ]);
  expect(held.planets.map(({ id }) => id)).toEqual(["fria"]);
  expect(payOptions(held, 4, suggest(held, 4))).toBeNull();
});

it("lets a new planet take the place of what it makes needless", () => {
  const held = purse("resources", 2, { jord: [4, 2], abyz: [3, 0] });
  expect(togglePlanet(held, 4, { planets: ["abyz"], goods: 1 }, "jord")).toEqual({
    planets: ["jord"],
    goods: 0,
  });
});

it("counts a trade good twice under Mirror Computing", () => {
  const held = { ...purse("resources", 3, {}), each: 2 };
  expect(suggest(held, 5)).toEqual({ planets: [], goods: 3 });
  expect(payOptions(held, 7, suggest(held, 7))).toBeNull();
});

it.each([1, 2])("reaches the price only with the last option, with trade goods worth %i", (each) => {
  const random = seeded("paying");
  const upTo = (most: number) => Math.floor(random.between(0, most + 1));
  let checked = 0;
  for (let trial = 0; trial < 200; trial++) {
    const planets = Object.fromEntries(
      [..."abcdef"].map((id) => [id, [1 + upTo(3), upTo(3)] as [number, number]]),
    );
    const held = { ...purse("resources", upTo(4), planets), each };
    const price = 1 + upTo(9);
    let tender = suggest(held, price);
    for (let click = 0; click < 8; click++) {
      const values = payOptions(held, price, tender)?.map(
        (it) => planets[it.slice("exhaust:".length)]?.[0] ?? each,
      );
      if (values) {
        const total = values.reduce((sum, it) => sum + it);
        expect([total >= price, total - (values.at(-1) ?? 0) < price]).toEqual([true, true]);
        checked++;
      }
      tender = upTo(2)
        ? togglePlanet(held, price, tender, random.pick(["a", ..."bcdef"]))
        : withGoods(held, price, tender, upTo(Math.min(held.goods, goodsFor(held, price))));
    }
  }
  expect(checked).toBeGreaterThan(500);
});
