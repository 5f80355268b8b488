import { CONFIRM, DECLINE, enough, pick, type Script, type Step } from "../../../shell/tutorial/script";

const [HOME, MECATOL_REX, ARNOR_AND_LOR, TARMANN, SAUDOR] = ["1", "18", "36", "22", "23"];

const area = (id: string) => `[data-area="${id}"]`;
const option = (name: string) => `[data-option="${name}"]`;
const more = (name: string) => `[data-stepper="${name}"] [data-more]`;
const ZOOM_OUT = ".zoom > :last-child";
const onMap = (system: string): Step => ({ look: area(system), open: ZOOM_OUT });
/** The cargo follows the ships by itself. */
const flyTo = (system: string): Step => ({
  press: pick(area(system), { at: "[data-all]", until: ".decision .row.chosen" }),
  open: ZOOM_OUT,
});

const ME = '[data-player="0"]';
/** A narrow screen keeps them behind a button. */
const OBJECTIVES = '[data-sheets], .side [data-card="intimidate_council"]';

export default {
  chapters: {
    expansion: {
      goal: { look: ME, rule: "goal" },
      home: { ...onMap(HOME), rule: "planets" },
      planets: onMap(ARNOR_AND_LOR),
      tactic: { look: ME, rule: "tactical-action" },
      move: { ...flyTo(ARNOR_AND_LOR), rule: "movement" },
      land: { press: pick(), rule: "invasion" },
      locked: { ...onMap(ARNOR_AND_LOR), rule: "tactical-action" },
    },
    production: {
      dock: { ...onMap(HOME), rule: "production" },
      activate: { press: pick(area(HOME)), open: ZOOM_OUT },
      units: { look: ".decision", rule: "units" },
      build: { press: enough(more("build:dreadnought:1")), rule: "production" },
      exhausted: { ...onMap(HOME), rule: "planets" },
      fleet: { look: ME, rule: "command-tokens" },
    },
    strategy: {
      round: { look: ".players > p", rule: "round" },
      pick: { press: pick(option("pick:leadership")), rule: "strategy-cards" },
      second: { press: pick(option("pick:technology")) },
      primary: { press: pick(option("strategic:technology")) },
      research: { press: pick(option("research:gravity_drive")), rule: "technology" },
      follow: { press: [CONFIRM], rule: "strategy-cards" },
      decline: { press: [DECLINE] },
      turns: { look: option("strategic:leadership"), rule: "action-phase" },
    },
    battle: {
      enemy: { ...onMap(SAUDOR), rule: "space-combat" },
      attack: flyTo(SAUDOR),
      dice: { look: "[data-battle]" },
      lose: { press: enough(more("lose:fighter")), rule: "losses" },
      land: { press: pick(), rule: "invasion" },
      won: onMap(SAUDOR),
    },
    deals: {
      commodities: { look: ME, rule: "transactions" },
      accept: { press: [option("accept:2"), "[data-trade]"] },
      offers: { look: "[data-trade]" },
      card: { press: pick(option("play:mining_initiative")), rule: "abilities" },
      planet: { press: pick(option("planet:jord")) },
      reactions: { look: "[data-hand]" },
    },
    status: {
      objectives: { look: OBJECTIVES, rule: "objectives" },
      ships: onMap(TARMANN),
      pass: { press: [DECLINE], rule: "status-phase" },
      score: { press: pick(), rule: "objectives" },
      tokens: { press: enough(more("tactic")), rule: "command-tokens" },
      fresh: { look: ME, rule: "status-phase" },
    },
    throne: {
      rex: { ...onMap(MECATOL_REX), rule: "invasion" },
      move: flyTo(MECATOL_REX),
      custodians: { press: pick() },
      land: { press: pick() },
      pass: { press: [DECLINE], rule: "agenda-phase" },
      tokens: { press: enough(more("tactic")) },
      council: { look: '[data-outcome="for"]' },
      vote: { press: pick(option("vote:for")) },
      crowned: { look: ME, rule: "end" },
    },
  },
  firstGame: { players: 3, options: { first_game: true, factions: ["sol", "xxcha", "hacan"] } },
  topics: {
    deploy: "setup",
    strategy_card: "round",
    action: "action-phase",
    follow: "strategy-cards",
    buy_tokens: "command-tokens",
    gain_token: "command-tokens",
    redistribute: "command-tokens",
    research: "technology",
    land: "invasion",
    bombard: "invasion",
    produce: "production",
    space_cannon: "space-cannon",
    announce_retreat: "retreat",
    sustain: "losses",
    lose: "losses",
    react: "abilities",
    score: "objectives",
    vote: "agenda-phase",
  },
  topicOf({ key, args }) {
    if (key === "phase") return { status: "status-phase", agenda: "agenda-phase" }[String(args.phase)];
    return { combat: "space-combat", offered: "transactions" }[key];
  },
} satisfies Script;
