import { anchor, DECLINE, pick, type Script, type Step } from "../../../shell/tutorial/script";
import type { Zone } from "../zones";

const thing = (key: string) => `[data-key="${key}"]`;
const choice = (id: string) => `[data-choice="${id}"]`;
const page = (zone: Zone) => `[data-zone="${zone}"]`;
const on = (zone: Zone, key: string): Step => ({ look: thing(key), open: page(zone) });

const take = (zone: Zone, key: string, ...more: string[]): Step => ({
  press: pick({ at: page(zone), until: thing(key) }, ...[key, ...more].map(thing)),
});
/** On a phone the action lies on one page, and its cards on another. */
const stepAndCard = (action: string, mode: string, card: string): Step => ({
  press: pick(
    { at: page("map"), until: `${thing(`action:${action}`)}, [data-group=mode]` },
    thing(`action:${action}`),
    choice(mode),
    { at: `:has([data-group=mode]) ${page("tracks")}`, until: thing(card) },
    thing(card),
  ),
});

const ME = anchor("seat:0");

export default {
  chapters: {
    start: {
      goal: { look: thing("board:rounds"), rule: "goal" },
      wealth: { ...take("draft", "wealth:wealth_2:wealth_11"), rule: "setup" },
      ability: take("draft", "ability:merchants"),
      hold: { look: anchor("hold"), rule: "resources" },
      income: { press: pick(), rule: "income" },
      panel: on("panel", "phase:income"),
    },
    workers: {
      crew: { look: ME, rule: "turn" },
      spaces: { look: `section:has(> ${anchor("action:mining")})`, open: page("map") },
      mining: { ...take("map", "action:mining"), rule: "mining" },
      followed: { ...on("map", "action:mining"), rule: "following" },
      follow: { press: pick(choice("follow:crew")) },
      trade: { ...take("map", "action:trade"), rule: "trade" },
      track: on("panel", "track:trade"),
      round: { look: thing("board:rounds"), rule: "clean-up" },
    },
    map: {
      ship: { ...on("map", "planet:central_planet"), rule: "exploration" },
      explore: { ...take("map", "action:exploration", "planet:base_green"), rule: "outposts" },
      token: { ...take("panel", "token:basic_credit"), rule: "free-actions" },
      planet: { ...take("map", "planet:base_green"), rule: "planets" },
      production: { ...take("map", "action:production"), rule: "production" },
      collect: { press: pick() },
      kinds: { ...on("map", "planet:wild_green"), rule: "planets" },
    },
    cards: {
      tracks: { ...on("tracks", "track:technology"), rule: "tracks" },
      technology: { ...stepAndCard("technology", "mark", "technology:survey_industry"), rule: "technology" },
      politics: { ...stepAndCard("politics", "mission", "mission:mission_04"), rule: "politics" },
      mission: take("panel", "mission:mission_04"),
      slots: on("panel", "board:mining"),
    },
    pirates: {
      pirates: { ...on("map", "planet:mine_gray_vp"), rule: "pirates" },
      military: { ...take("map", "action:military"), rule: "military" },
      fight: { ...take("map", "action:exploration", "planet:mine_gray_vp"), rule: "pirates" },
      lead: { ...on("tracks", "track:military"), rule: "clean-up" },
      omni: { ...on("map", "action:omni"), rule: "omni" },
    },
    ending: {
      goals: { ...on("panel", "goal:outposts_and_resources"), rule: "scoring" },
      decree: { ...on("senate", "decree:action_planets"), rule: "senate" },
      senate: take("senate", "decree:action_planets", "office:prestige"),
      pass: { press: [DECLINE], rule: "turn" },
      score: { look: ME, rule: "scoring" },
    },
  },
  firstGame: { players: 3, options: {} },
  topics: {
    draft: "setup",
    resources: "resources",
    turn: "turn",
    follow: "following",
    free: "free-actions",
    explore: "exploration",
    action: "omni",
  },
  topicOf({ key, args }) {
    if (key === "round") return { 1: "income", 2: "clean-up", 3: "senate", 5: "scoring" }[Number(args.round)];
    return undefined;
  },
} satisfies Script;
