import { t } from "../../../shared/i18n.svelte";
import { clausesOverlap } from "./clauses";
import { powersOf } from "./phases";
import type { Card, Catalogue, Clause, Power, PowerPhase } from "./types";

/** What the card is, and what it takes to place it. */
export function describeKind(card: Card): string {
  const { type, supply, good, cost, defense } = card;
  return t("rftg-card-kind", { type, supply, good, military: defense !== null, number: defense ?? cost });
}

export function describePoints(card: Card): string {
  return card.scoring.length ? t("rftg-card-points-vary") : t("rftg-card-points", { vp: card.vp });
}

export function describePower(phase: PowerPhase, power: Power): string {
  return t(`rftg-power-${phase}-${power.type}`, power);
}

export function describeClause(clause: Clause, catalogue: Catalogue): string {
  if (clause.per !== "card") return t(`rftg-clause-${clause.per}`, clause);
  const { vp, match } = clause;
  const name = match.id === null ? null : (catalogue.cards[match.id]?.name ?? match.id);
  return t("rftg-clause-card", { vp, ...match, name });
}

/** The whole card in sentences, for a screen reader. */
export function describeCard(card: Card, catalogue: Catalogue): string {
  return [
    `${card.name}.`,
    `${describeKind(card)}.`,
    `${describePoints(card)}.`,
    ...powersOf(card).map(
      ({ phase, power }) => `${t(`rftg-phase-${phase}`)}: ${describePower(phase, power)}`,
    ),
    ...card.scoring.map((clause) => describeClause(clause, catalogue)),
    ...(clausesOverlap(card, catalogue) ? [t("rftg-help-first-clause")] : []),
  ].join(" ");
}
