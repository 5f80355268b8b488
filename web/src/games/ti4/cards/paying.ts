/** Choosing planets and trade goods to meet a price. */

export type Currency = "resources" | "influence";

/** A ready planet: what it gives now, and what exhausting it forgoes. */
export interface Source {
  id: string;
  value: number;
  other: number;
}

export interface Purse {
  planets: readonly Source[];
  goods: number;
  /** What one trade good pays. */
  each: number;
}

/** Its planets are in the order in which they were picked. */
export interface Tender {
  planets: readonly string[];
  goods: number;
}

export interface Holdings {
  planets: Record<string, { resources: number; influence: number; exhausted: boolean }>;
  trade_goods: number;
  trade_good_value?: number;
}

// A planet is readied every round, while a trade good is gone for good.
const GOOD_WEIGHT = 3;
const OTHER_WEIGHT = 0.5;

export function purseOf(player: Holdings, currency: Currency, spared: readonly string[] = []): Purse {
  const other = currency === "resources" ? "influence" : "resources";
  const planets = Object.entries(player.planets)
    .filter(([id, it]) => !it.exhausted && it[currency] > 0 && !spared.includes(id))
    .map(([id, it]) => ({ id, value: it[currency], other: it[other] }))
    .sort((a, b) => b.value - b.other - (a.value - a.other) || b.value - a.value);
  return { planets, goods: player.trade_goods, each: player.trade_good_value ?? 1 };
}

const valueOf = (purse: Purse, id: string): number => purse.planets.find((it) => it.id === id)?.value ?? 0;

export function totalOf(purse: Purse, tender: Tender): number {
  return tender.planets.reduce((sum, id) => sum + valueOf(purse, id), tender.goods * purse.each);
}

/** The trade goods that it takes to pay `amount`. */
export const goodsFor = (purse: Purse, amount: number): number => Math.ceil(Math.max(0, amount) / purse.each);

/** The tender that forgoes the least, or everything if the price is out of reach. */
export function suggest(purse: Purse, price: number): Tender {
  const best = new Map([[0, { planets: [] as string[], loss: 0 }]]);
  for (const { id, value, other } of purse.planets) {
    for (const [sum, way] of [...best]) {
      const reached = Math.min(price, sum + value);
      const loss = way.loss + value + OTHER_WEIGHT * other;
      if (loss < (best.get(reached)?.loss ?? Infinity))
        best.set(reached, { planets: [...way.planets, id], loss });
    }
  }
  const [cheapest] = [...best]
    .map(([sum, { planets, loss }]) => ({
      planets,
      goods: goodsFor(purse, price - sum),
      loss: loss + GOOD_WEIGHT * goodsFor(purse, price - sum),
    }))
    .filter(({ goods }) => goods <= purse.goods)
    .sort((a, b) => a.loss - b.loss || a.goods - b.goods);
  return cheapest
    ? trimmed(purse, price, cheapest)
    : { planets: purse.planets.map((it) => it.id), goods: purse.goods };
}

/** Puts back the planets that are no longer needed, the earliest picked first. */
function trimmed(purse: Purse, price: number, tender: Tender, kept?: string): Tender {
  let over = totalOf(purse, tender) - price;
  const planets = tender.planets.filter((id) => {
    if (id === kept || valueOf(purse, id) > over) return true;
    over -= valueOf(purse, id);
    return false;
  });
  return { planets, goods: tender.goods };
}

/** A planet that is added takes the place of whatever it makes needless, trade goods first. */
export function togglePlanet(purse: Purse, price: number, tender: Tender, id: string): Tender {
  if (tender.planets.includes(id)) return { ...tender, planets: tender.planets.filter((it) => it !== id) };
  const planets = [...tender.planets, id];
  const goods = Math.min(tender.goods, goodsFor(purse, price - totalOf(purse, { planets, goods: 0 })));
  return trimmed(purse, price, { planets, goods }, id);
}

export function withGoods(purse: Purse, price: number, tender: Tender, goods: number): Tender {
  return trimmed(purse, price, { ...tender, goods });
}

/** The engine stops asking once the price is met, so the largest piece goes last. Null if it falls short. */
export function payOptions(purse: Purse, price: number, tender: Tender): string[] | null {
  if (totalOf(purse, tender) < price) return null;
  const pieces = [
    ...Array.from({ length: tender.goods }, () => ({ option: "spend:trade_good", value: purse.each })),
    ...tender.planets.map((id) => ({ option: `exhaust:${id}`, value: valueOf(purse, id) })),
  ];
  return pieces.sort((a, b) => a.value - b.value).map(({ option }) => option);
}
