import { anchor, enough, pick, type Script, type Step } from "../../../shell/tutorial/script";

const button = (name: string) => `${anchor(name)} > button`;
const action = (id: string) => button(`action:${id}`);
const good = (world: string) => `button:has(${anchor(`good:0:${world}`)})`;
const mine = (name: string): Step => ({ look: anchor(name), open: anchor("tab:0") });

const MARKET = anchor("tab:market");
const DRAWN = "[data-anchor^='tray:'] > [data-offer=open]";
const TRACK = ".top button:has(.track)";

export default {
  chapters: {
    round: {
      home: { ...mine("0:earths_lost_colony"), rule: "goal" },
      credits: { ...mine("credits:0"), rule: "credits" },
      actions: { look: ".actions:has(> .slot)", rule: "round" },
      develop: { press: pick(action("develop")), rule: "develop" },
      buy: { press: pick(button("market:space_marines")), open: MARKET },
      powers: { ...mine("0:space_marines"), rule: "powers" },
      track: { look: TRACK, rule: "envoys" },
    },
    worlds: {
      explore: { press: pick(action("explore")), rule: "explore" },
      pick: { press: enough(DRAWN) },
      second: { press: enough(DRAWN) },
      plan: mine("0:gem_world"),
      colonists: { ...mine("colonists:0"), rule: "settle" },
      settle: { press: pick(button("0:gem_world")), open: anchor("tab:0") },
      colony: mine("0:gem_world"),
    },
    conquest: {
      red: { ...mine("0:avian_uplift_race"), rule: "military" },
      military: mine("military:0"),
      settle: { press: pick(action("settle")) },
      conquer: { press: pick(button("0:avian_uplift_race")) },
      windfall: { ...mine("0:avian_uplift_race"), rule: "settle" },
    },
    goods: {
      worlds: { ...mine("0:gem_world"), rule: "produce" },
      produce: { press: pick(action("produce")) },
      sell: { press: pick(good("avian_uplift_race")), rule: "trade" },
      consume: { press: enough(good("gem_world")), rule: "consume" },
      chips: mine("chips:0"),
    },
    ending: {
      meters: { look: "button:has([data-anchor^='meter:'])", rule: "end" },
      large: { ...mine("0:pan_galactic_league"), rule: "scoring" },
      settle: { press: pick(action("settle")), rule: "end" },
      eighth: { press: pick(button("0:asteroid_belt")) },
      score: { ...mine("score:0"), rule: "scoring" },
    },
  },
  firstGame: { players: 3, options: { first_game: true } },
  topics: {
    action: "round",
    explore: "explore",
    develop: "develop",
    settle: "settle",
    windfall: "produce",
    sell: "trade",
    consume: "consume",
    goods: "consume",
  },
  topicOf({ key, args }) {
    if (key === "last_round") return "end";
    if (key !== "selected") return undefined;
    const action = String(args.action);
    return { trade_consume: "trade", retreat: "envoys", chart_goals: "envoys" }[action] ?? action;
  },
} satisfies Script;
