import { t } from "../../../shared/i18n.svelte";
import type { Entry, GuideModule } from "../../../shell/guide/guide";
import { clausesOverlap } from "../cards/clauses";
import { describeClause, describeKind, describePoints, describePower } from "../cards/help";
import { isMarked } from "../cards/keywords";
import { ACTION_PHASES, powersOf } from "../cards/phases";
import type { Card, Catalogue } from "../cards/types";
import Face from "./Face.svelte";

const say = (key: string, args = {}) => t(`rftg-guide-${key}`, args);

function cardEntry(card: Card, catalogue: Catalogue): Entry {
  const sorts = [
    card.type,
    card.defense !== null && "military",
    card.supply,
    card.start_world !== null && "start",
    card.scoring.length > 0 && "six",
  ];
  return {
    id: card.id,
    name: card.name,
    kind: `${describeKind(card)}. ${describePoints(card)}.`,
    lines: [
      ...powersOf(card).map(
        ({ phase, power }) => `${t(`rftg-phase-${phase}`)}: ${describePower(phase, power)}`,
      ),
      ...card.scoring.map((clause) => describeClause(clause, catalogue)),
      ...(clausesOverlap(card, catalogue) ? [t("rftg-help-first-clause")] : []),
      ...(card.preset_hand === null ? [] : [say("preset", { number: card.preset_hand })]),
      ...(card.copies > 1 ? [say("copies", { count: card.copies })] : []),
    ],
    facets: {
      sort: sorts.flatMap((it) => (it ? say(`sort-${it}`) : [])),
      cost: [String(card.defense ?? card.cost)],
      good: card.good ? [t(`rftg-good-${card.good}`)] : [],
      phase: powersOf(card).map(({ phase }) => t(`rftg-phase-${phase}`)),
      keyword: card.keywords.filter(isMarked).map((it) => say(`keyword-${it}`)),
    },
  };
}

const entries = (catalogue: Catalogue): Entry[] => [
  ...Object.values(catalogue.cards)
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map((card) => cardEntry(card, catalogue)),
  ...Object.entries(ACTION_PHASES).map(([action, phase]) => ({
    id: action,
    name: t(`rftg-action-${action}`),
    kind: say("sort-action"),
    lines: [t(`rftg-rules-${phase}`), t("rftg-action-bonus", { bonus: t(`rftg-action-${action}-bonus`) })],
    facets: { sort: [say("sort-action")] },
  })),
];

export default {
  players: [2, 3, 4],
  entries,
  Face,
  chapters: {
    goal: { icon: "trophy", colour: "var(--gold)" },
    cards: { icon: "card" },
    setup: { icon: "deck" },
    round: { icon: "again", prompts: "action" },
    explore: { icon: "explore", colour: "var(--phase-explore)", prompts: "explore" },
    develop: {
      icon: "develop",
      colour: "var(--phase-develop)",
      prompts: "develop",
      reasons: "refusal-duplicate why-duplicate",
    },
    settle: { icon: "settle", colour: "var(--phase-settle)", prompts: "settle" },
    military: {
      icon: "military",
      colour: "var(--phase-settle)",
      prompts: "way",
      reasons: "refusal-military why-military",
    },
    paying: {
      icon: "hand",
      prompts: "pay",
      reasons: "refusal-cost refusal-not-in-hand refusal-wrong-phase why-cost why-phase",
    },
    trade: { icon: "trade", colour: "var(--phase-trade)", prompts: "sell", reasons: "why-empty" },
    consume: {
      icon: "consume",
      colour: "var(--phase-consume)",
      prompts: "consume goods hand_cards gamble",
      reasons: "why-no-consume why-no-goods why-used",
    },
    produce: {
      icon: "produce",
      colour: "var(--phase-produce)",
      prompts: "windfall",
      reasons: "why-no-windfall why-has-good",
    },
    goods: { icon: "good", reasons: "why-wrong-good" },
    "hand-limit": { icon: "discard", prompts: "discard" },
    scoring: { icon: "vp", colour: "var(--gold)" },
    "two-players": { icon: "people" },
  },
} satisfies GuideModule<Catalogue>;
