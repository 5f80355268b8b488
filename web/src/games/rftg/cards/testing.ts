/** For tests only: the catalogues as the server sends them, which is cards.yaml with its defaults filled in. */
import { parse } from "yaml";
import text from "../../../../../src/starhall/games/rftg/components/cards.yaml?raw";
import { POWER_PHASES } from "./phases";
import type { Card, Catalogue, Clause, Power } from "./types";

type Entry = Partial<Card> & { id: string };
const facts: { cards: Entry[]; second_edition: Entry[]; trade_prices: Catalogue["trade_prices"] } =
  parse(text);

const nulls = (...fields: string[]) => Object.fromEntries(fields.map((field) => [field, null]));
const CARD = {
  ...nulls("cost", "defense", "good", "supply", "start_world", "preset_hand"),
  copies: 1,
  keywords: [],
};
const MATCH = nulls("id", "type", "cost", "good", "supply", "keyword", "military", "has_power");
const POWERS: Partial<Record<Power["type"], object>> = {
  discount: nulls("good"),
  military: nulls("good", "keyword"),
  extra_cards: { good: null, this_world: false },
  goods: { good: null, vp: 0, cards: 0 },
  goods_set: { good: null, all_different: false },
  refill_windfall: nulls("good"),
};

function complete(entry: Entry): Card {
  const power = (given: Power) => ({ ...POWERS[given.type], ...given });
  const clause = (given: Clause) =>
    given.per === "card" ? { ...given, match: { ...MATCH, ...given.match } } : given;
  return {
    ...CARD,
    ...entry,
    powers: Object.fromEntries(POWER_PHASES.map((phase) => [phase, entry.powers?.[phase]?.map(power) ?? []])),
    scoring: entry.scoring?.map(clause) ?? [],
  } as Card;
}

function catalogue(revisions: Entry[]): Catalogue {
  const cards = facts.cards.map((card) =>
    complete({ ...card, ...revisions.find(({ id }) => id === card.id) }),
  );
  return {
    cards: Object.fromEntries(cards.map((card) => [card.id, card])),
    trade_prices: facts.trade_prices,
  };
}

export const EDITIONS = { 1: catalogue([]), 2: catalogue(facts.second_edition) };

export function cardNamed(id: string): Card {
  const card = EDITIONS[1].cards[id];
  if (!card) throw new Error(`No such card: ${id}`);
  return card;
}
