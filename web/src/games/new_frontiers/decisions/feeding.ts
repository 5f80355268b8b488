/** Which goods pay for a power. It follows costs.py, to know which of them the rules will ask for. */
import type { Cost, GoodView, Power } from "../view";

export interface Bill {
  cost: Cost;
  times: number;
  goods: readonly GoodView[];
  /** Colonies whose goods the rules already have. */
  paid: readonly string[];
}

const size = ({ cost, times }: Bill) => cost.goods.length * times;

/** The goods that can go after those `picked`, such that the payment can still be completed. */
export function spendable({ cost, times, goods }: Bill, picked: readonly string[]): GoodView[] {
  const owed = new Map<string, number>();
  for (const kind of cost.goods) owed.set(kind, (owed.get(kind) ?? 0) + times);
  const spent = goods.filter(({ world }) => picked.includes(world)).map(({ kind }) => kind);
  for (const kind of spent) {
    const line = owed.get(kind) ? kind : "any";
    owed.set(line, (owed.get(line) ?? 0) - 1);
  }
  return goods.filter(
    ({ world, kind }) =>
      !picked.includes(world) &&
      (owed.get("any") || owed.get(kind)) &&
      !(cost.distinct && spent.includes(kind)),
  );
}

/** The rest of a whole payment, from the first colonies of `wanted` that fit. */
export function complete(bill: Bill, wanted: readonly string[]): string[] {
  const picked = [...bill.paid];
  for (const world of wanted) {
    const fits = picked.length < size(bill) && spendable(bill, picked).some((good) => good.world === world);
    if (fits) picked.push(world);
  }
  return picked.slice(bill.paid.length);
}

/** The options that make this payment. The rules ask no more once all that is left has to go. */
export function answers(bill: Bill, payment: readonly string[]): string[] {
  const forced = payment.findIndex(
    (_, at) => spendable(bill, [...bill.paid, ...payment.slice(0, at)]).length === payment.length - at,
  );
  return payment.slice(0, forced < 0 ? undefined : forced).map((world) => `good:${world}`);
}

/** The colonies in the order in which to spend their goods: what no `others` ask for by kind, then the cheap. */
export function bySpareness(goods: readonly GoodView[], others: readonly Power[]): string[] {
  const claims = ({ kind }: GoodView) => others.filter(({ cost }) => cost?.goods.includes(kind)).length;
  return goods
    .toSorted((a, b) => claims(a) - claims(b) || (a.price ?? 0) - (b.price ?? 0))
    .map(({ world }) => world);
}

/** No more are weighed against each other, as every order of them is tried. */
const MOST_WEIGHED = 6;
const VP_IN_CREDITS = 2;

/** The power to use first, so that all of them together bring most. */
export function bestFirst(
  powers: readonly Power[],
  goods: readonly GoodView[],
): { power?: Power; worth: number } {
  let best: { power?: Power; worth: number } = { worth: 0 };
  const weighed = powers.filter(({ cost }) => cost?.goods.length).slice(0, MOST_WEIGHED);
  for (const power of weighed) {
    const { cost, effect } = power;
    const others = weighed.filter((other) => other !== power);
    for (let times = power.times; cost && times > 0; times--) {
      const bill = { cost, times, goods, paid: [] };
      const payment = complete(bill, bySpareness(goods, others));
      if (payment.length < size(bill)) continue;
      const left = goods.filter(({ world }) => !payment.includes(world));
      const worth = times * (effect.vp * VP_IN_CREDITS + effect.credits) + bestFirst(others, left).worth;
      if (!best.power || worth > best.worth) best = { power, worth };
      break;
    }
  }
  return best;
}
