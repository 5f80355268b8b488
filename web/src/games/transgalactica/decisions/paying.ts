/** The ways to pay a cost, as the engine counts them: a credit makes up for ore or energy that is short. */
import { spellAmounts } from "../signs/spell";
import { GAINS, ITEMS, type Amounts, type Cost, type Stock } from "../view";
import { amountsText, ui } from "../words";
import type { Choice, Decision } from "./decision";

export const NOTHING: Stock = { ore: 0, energy: 0, alien: 0, credit: 0 };

export const spelt = (bundle: Stock): string =>
  ITEMS.flatMap((it) => (bundle[it] ? `${bundle[it]}${it}` : [])).join("+") || "nothing";

export function less(stock: Stock, paid: Stock): Stock {
  const left = { ...NOTHING };
  for (const it of ITEMS) left[it] = stock[it] - paid[it];
  return left;
}

export function wayToPay(stock: Stock, cost: Partial<Stock>): Stock | undefined {
  const { ore, energy, alien, credit } = { ...NOTHING, ...cost };
  const short = Math.max(0, ore - stock.ore) + Math.max(0, energy - stock.energy);
  if (alien > stock.alien || credit + short > stock.credit) return undefined;
  return {
    ore: Math.min(ore, stock.ore),
    energy: Math.min(energy, stock.energy),
    alien,
    credit: credit + short,
  };
}

/** Credits are worth the most at the end, so the way that keeps them comes first. */
export function waysToPay(stock: Stock, costs: readonly Partial<Stock>[]): Stock[] {
  const ways = new Map(costs.flatMap((it) => wayToPay(stock, it) ?? []).map((it) => [spelt(it), it]));
  return [...ways.values()].sort((a, b) => a.credit - b.credit || a.alien - b.alien);
}

export function payingWith(paid: Stock): Choice & { paid: Stock } {
  const label = ui("pay", { amounts: amountsText(paid) });
  return {
    id: `pay:${spelt(paid)}`,
    label,
    glyphs: [{ after: "−" }, ...spellAmounts(paid)],
    terse: true,
    paid,
  };
}

export const bill = (what: string, paid: Partial<Amounts>): string =>
  ui(GAINS.some((it) => paid[it]) ? "bill" : "bill-free", { what, amounts: amountsText(paid) });

/** Answers the payment ahead. A cost in resources of one's choice is left to the engine's own prompt. */
export function payAhead(
  decision: Decision,
  stock: Stock,
  costs: readonly Cost[],
  source: string,
): Stock | undefined {
  if (costs.some(({ any }) => any)) return undefined;
  const way = decision.choose(`pay ${source}`, waysToPay(stock, costs).map(payingWith));
  if (way) decision.answer("pay", way.id, source);
  return way?.paid;
}
