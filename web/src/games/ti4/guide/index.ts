import type { GuideModule } from "../../../shell/guide/guide";
import Paints from "../map/Paints.svelte";
import type { Catalogue } from "../view";
import { entries } from "./entries";
import Face from "./Face.svelte";
import Layout from "./Layout.svelte";

const refusals = (names: string) => names.replace(/\S+/g, "refusal-$&");
const [WAR, WEALTH] = ["var(--phase-settle)", "var(--phase-produce)"];

export default {
  players: [3, 4, 5, 6],
  entries,
  Face,
  Paints,
  Layout,
  chapters: {
    goal: { icon: "trophy", colour: "var(--gold)" },
    setup: {
      icon: "home",
      prompts: "faction lay_tile deploy",
      reasons: `board-why-clash ${refusals("faction-taken not-your-tile closed-position clash")}`,
    },
    planets: {
      icon: "language",
      prompts: "pay",
      reasons: refusals("not-your-planet exhausted-planet gives-nothing no-trade-good trade-goods"),
    },
    units: {
      icon: "play",
      prompts: "lift abandon",
      reasons: `board-why-stock ${refusals("no-miniature planet-full structure")}`,
    },
    "command-tokens": {
      icon: "chips",
      prompts: "gain_token give_up_token redistribute",
      reasons: refusals("no-strategy-token"),
    },
    round: { icon: "again", prompts: "strategy_card", reasons: refusals("card-taken") },
    "action-phase": {
      icon: "person",
      prompts: "action",
      reasons: refusals("strategy-unused further-action not-an-action no-effect"),
    },
    "strategy-cards": {
      icon: "cards",
      prompts:
        "follow buy_tokens diplomacy ready speaker return_agenda construct name_traders recall_token home_dock",
      reasons: refusals("same-speaker"),
    },
    "tactical-action": {
      icon: "flag",
      colour: WAR,
      reasons: `board-why-token board-why-no-tactics ${refusals("not-in-galaxy token-there no-tactic-token")}`,
    },
    movement: {
      icon: "speed",
      colour: WAR,
      prompts: "move",
      reasons: `board-why-far ${refusals(
        "no-such-unit cannot-move already-there locked bonus-used out-of-range not-cargo ship-first full off-route",
      )}`,
    },
    anomalies: { icon: "warning", colour: WAR, reasons: refusals("anomaly") },
    "space-cannon": { icon: "upload", colour: WAR, prompts: "space_cannon" },
    "space-combat": { icon: "military", colour: WAR, prompts: "dice" },
    losses: { icon: "discard", colour: WAR, prompts: "sustain lose" },
    retreat: { icon: "undo", colour: WAR, prompts: "announce_retreat retreat evacuate" },
    invasion: {
      icon: "settle",
      colour: WAR,
      prompts: "bombard extra_die custodians land next_planet",
      reasons: refusals("must-land other-system closed-planet none-aboard"),
    },
    production: {
      icon: "produce",
      colour: WEALTH,
      prompts: "produce",
      reasons: `board-why-cost ${refusals(
        "needs-technology production-limit infantry-limit blockade resources cost-cap wrong-place",
      )}`,
    },
    technology: {
      icon: "develop",
      colour: WEALTH,
      prompts: "research specialty",
      reasons: refusals("owned not-in-deck prerequisites"),
    },
    abilities: {
      icon: "card",
      prompts: "react target discard",
      reasons: refusals("not-yours not-in-hand exhausted-card not-now barred no-audience nothing-to-show"),
    },
    transactions: {
      icon: "trade",
      colour: "var(--phase-trade)",
      prompts: "offer",
      reasons: `panel-not-yet-time panel-not-yet-goods ${refusals(
        "commodities no-market not-neighbours traded many-offers no-offer no-draft empty-offer cannot-give they-cannot-give cards-stay",
      )}`,
    },
    deals: {
      icon: "people",
      colour: "var(--phase-trade)",
      reasons: `panel-not-yet-due ${refusals("own-note no-such-promise promise-not-due one-note one-remark")}`,
    },
    "status-phase": { icon: "check" },
    objectives: {
      icon: "vp",
      colour: "var(--gold)",
      prompts: "score spend_tokens return_secret",
      reasons: refusals("scored not-your-objective one-objective home-lost not-met"),
    },
    "agenda-phase": {
      icon: "law",
      prompts: "vote cast_votes break_tie",
      reasons: refusals("goods-buy-no-votes"),
    },
    end: { icon: "clock", colour: "var(--gold)" },
    "fine-points": { icon: "info" },
  },
} satisfies GuideModule<Catalogue>;
