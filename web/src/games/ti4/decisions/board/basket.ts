/** A production basket: counts by `unit:area`. */
import { size } from "../../map/forces";
import type { Force } from "../../view";

/** The context of a `produce` prompt. */
export interface Shop {
  system: string;
  limit: number | null;
  cost_cap: number | null;
  /** The most infantry, where docks make none. */
  ground_limit: number | null;
  budget: number;
  discount: number;
  prices: Record<string, { cost: number; batch: number; stock: number | null }>;
  picked: string[];
}

export const wareOf = (key: string): string => key.split(":")[0] ?? "";

const countOf = (basket: Force, unit: string): number =>
  Object.entries(basket).reduce((sum, [key, count]) => sum + (wareOf(key) === unit ? count : 0), 0);

/** Before the discount. A batch costs the same whole or in part. */
export const billOf = (shop: Shop, basket: Force): number =>
  Object.entries(shop.prices).reduce(
    (sum, [unit, { cost, batch }]) => sum + Math.ceil(countOf(basket, unit) / batch) * cost,
    0,
  );

/** Why one more cannot go into the basket, or null if it can. */
export function obstacle(shop: Shop, basket: Force, key: string): "stock" | "limit" | "cost" | null {
  const more = { ...basket, [key]: (basket[key] ?? 0) + 1 };
  if (countOf(more, wareOf(key)) > (shop.prices[wareOf(key)]?.stock ?? Infinity)) return "stock";
  if (size(more) > (shop.limit ?? Infinity)) return "limit";
  if (countOf(more, "infantry") > (shop.ground_limit ?? Infinity)) return "limit";
  return billOf(shop, more) > Math.min(shop.budget + shop.discount, shop.cost_cap ?? Infinity)
    ? "cost"
    : null;
}

/** With one more, and then whatever else of its batch comes free. */
export function withBatch(shop: Shop, basket: Force, key: string): Force {
  const one = (now: Force) => ({ ...now, [key]: (now[key] ?? 0) + 1 });
  let next = one(basket);
  while (!obstacle(shop, next, key) && countOf(next, wareOf(key)) % (shop.prices[wareOf(key)]?.batch ?? 1)) {
    next = one(next);
  }
  return next;
}
