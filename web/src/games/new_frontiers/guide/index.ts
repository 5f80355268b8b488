import { language } from "../../../shared/i18n.svelte";
import type { Entry, GuideModule } from "../../../shell/guide/guide";
import { helpOf, say } from "../telling";
import { ACTION_FACES } from "../tiles/spell";
import { GOODS, type Catalogue, type Tile } from "../view";
import Face from "./Face.svelte";

const sortOf = (sort: string) => say(`guide-sort-${sort}`);

function tileEntry(tile: Tile, catalogue: Catalogue): Entry {
  const help = helpOf(catalogue, tile.id);
  const sorts = [tile.type, tile.size === "large" && "large", tile.military && "military", tile.goods];
  return {
    id: tile.id,
    name: help.name,
    alias: language.current === "en" ? undefined : tile.name,
    kind: help.kind,
    lines: [
      ...tile.powers.map(({ action }, at) => `${say(`sort-${action}`)}: ${help.powers[at]}`),
      ...help.score,
      ...help.notes,
    ],
    facets: {
      sort: sorts.flatMap((it) => (it && it !== "none" ? sortOf(it) : [])),
      cost: [String(tile.cost)],
      good: GOODS.filter((it) => it === tile.kind || tile.kind === "any").map((it) => say(`good-${it}`)),
      power: tile.powers.map(({ action }) => say(`sort-${action}`)),
      keyword: tile.keywords.map((it) => say(`keyword-${it}`)),
      source: [say("guide-source", { how: tile.stand_in })],
    },
    standIn: help.stand_in
      ? { partly: tile.stand_in === "partly", note: say("stand-in", { how: tile.stand_in }) }
      : undefined,
  };
}

const printed = (sort: "action" | "goal", id: string, more: string[] = []): Entry => ({
  id: `${sort}:${id}`,
  name: say(`${sort}-${id}`),
  kind: sortOf(sort),
  lines: [say(`${sort}-${id}-help`, { credits: 0 }), ...more],
  facets: { sort: [sortOf(sort)], source: [say("guide-source", { how: "no" })] },
});

const entries = (catalogue: Catalogue): Entry[] => [
  ...Object.values(catalogue.tiles)
    .map((tile) => tileEntry(tile, catalogue))
    .toSorted((a, b) => a.name.localeCompare(b.name, language.current)),
  ...Object.keys(ACTION_FACES).map((id) => printed("action", id, [say(`rules-${id}`)])),
  ...Object.keys(catalogue.goals).map((id) => printed("goal", id)),
];

export default {
  players: [2, 3, 4, 5],
  entries,
  Face,
  chapters: {
    goal: { icon: "trophy", colour: "var(--gold)" },
    setup: { icon: "home", prompts: "home" },
    round: { icon: "again", prompts: "action", reasons: "refusal-selected" },
    powers: {
      icon: "star",
      prompts: "power kind",
      reasons: "why-no-power why-used why-idle why-boost",
    },
    develop: {
      icon: "develop",
      colour: "var(--phase-develop)",
      prompts: "develop",
      reasons: "refusal-not_in_market refusal-owned refusal-sold_out",
    },
    explore: {
      icon: "explore",
      colour: "var(--phase-explore)",
      prompts: "explore discard",
      reasons: "why-colony",
    },
    settle: {
      icon: "settle",
      colour: "var(--phase-settle)",
      prompts: "settle",
      reasons: "refusal-must-settle refusal-not_explored refusal-colonists why-settled",
    },
    military: { icon: "military", colour: "var(--phase-settle)", reasons: "refusal-military" },
    credits: { icon: "chips", reasons: "refusal-credits" },
    produce: {
      icon: "produce",
      colour: "var(--phase-produce)",
      prompts: "windfall shortage",
      reasons: "why-not-windfall why-full why-no-source why-not-waiting",
    },
    trade: {
      icon: "trade",
      colour: "var(--phase-trade)",
      prompts: "sell",
      reasons: "refusal-no_good refusal-no_trade",
    },
    consume: {
      icon: "consume",
      colour: "var(--phase-consume)",
      prompts: "consume goods",
      reasons: "refusal-must-consume why-other-good",
    },
    envoys: { icon: "people" },
    end: { icon: "clock", colour: "var(--gold)" },
    scoring: { icon: "vp", colour: "var(--gold)" },
    goals: {
      icon: "flag",
      prompts: "goal goal_order reveal stockpile_goods stockpile_world stockpile_credits",
      reasons: "why-kept why-not-discarded why-empty",
    },
    "stand-ins": { icon: "info" },
  },
} satisfies GuideModule<Catalogue>;
