import type { Card, Catalogue, Match } from "./types";

function fits(card: Card, { keyword, military, has_power, ...plain }: Match): boolean {
  return (
    Object.entries(plain).every(([field, value]) => value === null || card[field as keyof Card] === value) &&
    (keyword === null || card.keywords.includes(keyword)) &&
    (military === null || military === (card.defense !== null)) &&
    (has_power === null || card.powers[has_power].length > 0)
  );
}

/** Whether some card fits two clauses of this 6-cost development. It then scores only for the first. */
export function clausesOverlap({ scoring }: Card, catalogue: Catalogue): boolean {
  return Object.values(catalogue.cards).some(
    (card) => scoring.filter((clause) => clause.per === "card" && fits(card, clause.match)).length > 1,
  );
}
