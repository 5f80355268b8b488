/** What consume powers take and give, and the order that gets the most out of them. */
import type { Card, Catalogue, Power } from "../cards/types";
import { cardOf, isLastRound, type GoodView, type PlayerView, type RaceView } from "../view";

export interface Consumer {
  /** `card:position`, as in the options. */
  key: string;
  card: Card;
  power: Power;
}

export interface Reward {
  vp: number;
  cards: number;
}

export interface Use {
  consumer: Consumer;
  goods: GoodView[];
}

/** The rest of the phase: the use to start with, and what all of them come to. */
export interface Plan extends Reward {
  first?: Use;
  steps: number;
  worth: number;
}

export interface Market {
  doubled: boolean;
  prices: Catalogue["trade_prices"];
  /** In VP. */
  cardWorth: number;
}

export function marketFor(view: RaceView, player: PlayerView, catalogue: Catalogue): Market {
  // Once the game is ending, cards only break ties.
  const cardWorth = isLastRound(view) ? 0.01 : 0.45;
  return { doubled: player.actions.includes("consume_x2"), prices: catalogue.trade_prices, cardWorth };
}

export function unusedConsumers(player: PlayerView, catalogue: Catalogue): Consumer[] {
  return player.tableau
    .map((id) => cardOf(catalogue, id))
    .flatMap((card) => card.powers.consume.map((power, at) => ({ key: `${card.id}:${at}`, card, power })))
    .filter(({ key }) => !player.used.includes(key));
}

export function fitting(power: Power, goods: GoodView[]): GoodView[] {
  if (power.type === "all_goods" || power.type === "sell") return goods;
  if (power.type !== "goods" && power.type !== "goods_set") return [];
  return goods.filter((good) => power.good === null || good.kind === power.good);
}

export const wantsDifferent = (power: Power): boolean => power.type === "goods_set" && power.all_different;

/** How many goods the power has to take. */
export function appetite(power: Power, goods: GoodView[]): number {
  const there = fitting(power, goods).length;
  if (power.type === "goods_set") return power.count;
  return Math.min(there, power.type === "goods" ? power.up_to : power.type === "sell" ? 1 : there);
}

function subsets<T>(items: T[], size: number): T[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, at) => subsets(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]));
}

/** Every set of goods that the power could take now. None if it cannot act, or acts on the hand. */
export function servings(power: Power, goods: GoodView[]): GoodView[][] {
  if (power.type === "draw" || power.type === "gamble") return [[]];
  const size = appetite(power, goods);
  const sets = size ? subsets(fitting(power, goods), size) : [];
  return wantsDifferent(power) ? sets.filter((set) => new Set(set.map((it) => it.kind)).size === size) : sets;
}

export function reward(power: Power, goods: GoodView[], { doubled, prices }: Market): Reward {
  const times = doubled ? 2 : 1;
  switch (power.type) {
    case "goods":
      return { vp: power.vp * goods.length * times, cards: power.cards * goods.length };
    case "goods_set":
      return { vp: power.vp * times, cards: 0 };
    case "all_goods":
      return { vp: (goods.length - 1) * times, cards: 0 };
    case "sell": {
      const [good] = goods;
      return { vp: 0, cards: good ? (power.with_trade_powers ? good.price : prices[good.kind]) : 0 };
    }
    default:
      return { vp: 0, cards: power.type === "draw" ? power.n : 0 };
  }
}

/** The goods that the rules will ask for, in order: they take the last without asking when no choice is left. */
export function goodsToName(power: Power, goods: GoodView[], chosen: GoodView[]): GoodView[] {
  let left = fitting(power, goods);
  const named: GoodView[] = [];
  for (const good of chosen) {
    if (left.length <= chosen.length - named.length) break;
    named.push(good);
    left = left.filter((other) => (wantsDifferent(power) ? other.kind !== good.kind : other !== good));
  }
  return named;
}

/** A good that is left over can still be sold or consumed in a later round. */
const LEFTOVER_WORTH = 0.1;
const ROUNDING = 1e-9;

/** Finds the best way to finish the phase after any first use. Consuming is compulsory, so a plan runs to the end. */
export function planner(
  consumers: Consumer[],
  goods: GoodView[],
  market: Market,
): (first: Use[]) => Plan | null {
  const known = new Map<string, Plan>();

  function best(uses: Use[], unused: Consumer[], left: GoodView[]): Plan | null {
    let found: Plan | null = null;
    let foundGain = 0;
    for (const use of uses) {
      const rest = finish(
        unused.filter((it) => it !== use.consumer),
        left.filter((it) => !use.goods.includes(it)),
      );
      const { vp, cards } = reward(use.consumer.power, use.goods, market);
      const gain = vp + cards * market.cardWorth;
      const worth = rest.worth + gain;
      const lead = found ? worth - found.worth : Infinity;
      // Where the order makes no difference, the richest use goes first.
      if (lead > ROUNDING || (lead > -ROUNDING && gain > foundGain)) {
        foundGain = gain;
        found = { first: use, steps: rest.steps + 1, vp: rest.vp + vp, cards: rest.cards + cards, worth };
      }
    }
    return found;
  }

  function finish(unused: Consumer[], left: GoodView[]): Plan {
    // Like powers and like goods are interchangeable, which keeps the search small.
    const position = [
      ...unused.map(({ power }) => JSON.stringify(power)).sort(),
      ...left.map(({ kind, price }) => kind + price).sort(),
    ].join();
    let plan = known.get(position);
    if (!plan) {
      const worth = left.reduce((sum, good) => sum + good.price * market.cardWorth * LEFTOVER_WORTH, 0);
      plan = best(usesOf(unused, left), unused, left) ?? { steps: 0, vp: 0, cards: 0, worth };
      known.set(position, plan);
    }
    return plan;
  }

  return (first) => best(first, consumers, goods);
}

export function usesOf(consumers: Consumer[], goods: GoodView[]): Use[] {
  return consumers.flatMap((consumer) =>
    servings(consumer.power, goods).map((set) => ({ consumer, goods: set })),
  );
}
