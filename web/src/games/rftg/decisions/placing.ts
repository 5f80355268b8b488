/** Develop and Settle: which card, and by which way. */
import { t } from "../../../shared/i18n.svelte";
import type { Card, Catalogue } from "../cards/types";
import { cardsIn, idOf, inTableau } from "../pieces";
import { describePrompt, names } from "../telling";
import { cardOf, type Quote, type Way } from "../view";
import { PASS, stateOf, toggle, type Decide, type Offer } from "./decision";

/** The most sensible first: keep the tableau whole, then pay the least, then use the fewest powers. */
export function rankWays(ways: Way[]): Way[] {
  return ways.toSorted(
    (a, b) => a.gives_up.length - b.gives_up.length || a.pay - b.pay || a.uses.length - b.uses.length,
  );
}

/** It gives up a card, and another way does as well without. */
export function isPointless(way: Way, ways: Way[]): boolean {
  return ways.some(
    (other) =>
      other.pay <= way.pay &&
      other.gives_up.length < way.gives_up.length &&
      other.gives_up.every((card) => way.gives_up.includes(card)),
  );
}

/** The price in a word or two, if the card can be placed. */
export function priceTag(quote: Quote | undefined): string | undefined {
  const [way] = rankWays(quote?.ways ?? []);
  if (!way) return undefined;
  if (way.gives_up.length) return t("rftg-tag-give-up");
  return t("rftg-way", { conquers: way.conquers, pay: way.pay });
}

/** A development's quote as the Develop bonus would leave it, with `spare` cards to pay from. */
export function withDevelopBonus(quote: Quote, spare: number): Quote {
  if (quote.price === null || quote.obstacle === "duplicate") return quote;
  const price = Math.max(0, quote.price - 1);
  if (price > spare) return { ...quote, price };
  const way = { option: "use:nothing", pay: price, uses: [], gives_up: [], conquers: false };
  return { ...quote, price, ways: [way], obstacle: null };
}

function aids({ uses, gives_up }: Way, catalogue: Catalogue): string | undefined {
  const kept = uses.filter((card) => !gives_up.includes(card));
  const parts = [];
  if (kept.length) parts.push(t("rftg-way-uses", { cards: names(catalogue, kept) }));
  if (gives_up.length) parts.push(t("rftg-way-gives-up", { cards: names(catalogue, gives_up) }));
  return parts.join(", ") || undefined;
}

function describeWay(card: Card, way: Way, catalogue: Catalogue): string {
  const { conquers, pay } = way;
  return t("rftg-way-summary", { card: card.name, conquers, pay, aids: aids(way, catalogue) ?? null });
}

function obstacle(card: Card, quote: Quote, spare: number): string {
  const { price, strength } = quote;
  return t(`rftg-why-${quote.obstacle}`, { price, spare, strength, defense: card.defense });
}

export const chooseCard: Decide = ({ prompt, view, me, catalogue }, picks) => {
  const chosen = picks ?? [];
  const type = prompt.kind === "develop" ? "development" : "world";
  const offer = (key: string, card: Card): Offer => {
    const quote = me.quotes[card.id];
    if (prompt.options.includes(`place:${card.id}`))
      return { state: stateOf(key, chosen), tag: priceTag(quote) };
    if (card.type !== type || !quote)
      return { state: "barred", why: t("rftg-why-phase", { type: card.type }) };
    return { state: "barred", why: obstacle(card, quote, me.hand.length - 1) };
  };
  const hand = cardsIn("hand", view, catalogue);
  const offers = new Map(hand.map(({ key, id }) => [key, offer(key, cardOf(catalogue, id))]));
  const pick = (key: string) => toggle(chosen, key, 1);

  if (prompt.options.length === 1) {
    const holds = me.hand.some((id) => cardOf(catalogue, id).type === type);
    const text = t(holds ? "rftg-pass-out-of-reach" : "rftg-pass-none-held", { type });
    return { text, offers, pick, batch: [PASS], label: t("rftg-pass") };
  }
  const [id] = chosen.map(idOf);
  const [way] = rankWays((id && me.quotes[id]?.ways) || []);
  return {
    text: describePrompt(prompt, catalogue),
    detail: id && way && describeWay(cardOf(catalogue, id), way, catalogue),
    offers,
    pick,
    batch: id ? [`place:${id}`] : null,
    canPass: true,
  };
};

export const chooseWay: Decide = ({ prompt, me, catalogue }, picks) => {
  const pointless = (way: Way) => isPointless(way, me.ways);
  const ways = rankWays(me.ways).sort((a, b) => Number(pointless(a)) - Number(pointless(b)));
  const chosen = ways.find((way) => picks?.includes(way.option)) ?? ways[0];
  const offers = new Map<string, Offer>();
  for (const way of ways) {
    offers.set(way.option, { state: way === chosen ? "chosen" : "open" });
    for (const card of way.uses) {
      const tag = chosen?.gives_up.includes(card) ? t("rftg-tag-leaves") : undefined;
      offers.set(inTableau(card), { state: chosen?.uses.includes(card) ? "chosen" : "open", tag });
    }
  }
  /** A click on an aid in the tableau switches to the best way with it, or without it. */
  const switched = (card: string) =>
    ways.find((way) => way.uses.includes(card) !== chosen?.uses.includes(card));
  return {
    text: describePrompt(prompt, catalogue),
    detail: chosen && pointless(chosen) ? t("rftg-way-pointless") : undefined,
    offers,
    choices: ways.map((way) => ({
      key: way.option,
      label: t("rftg-way", { conquers: way.conquers, pay: way.pay }),
      note: aids(way, catalogue),
      pointless: pointless(way),
    })),
    pick: (key) => [prompt.options.includes(key) ? key : ((switched(idOf(key)) ?? chosen)?.option ?? key)],
    batch: chosen ? [chosen.option] : null,
  };
};
