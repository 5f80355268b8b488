import { anchor, enough, pick, type Script } from "../../../shell/tutorial/script";

const action = (id: string) => `[data-action="${id}"]`;
const inHand = (card: string) => `${anchor(`hand:${card}:0`)} > button`;
const placed = (card: string) => anchor(`card:0:${card}`);
const good = (world: string) => `${anchor(`good:0:${world}`)} + button`;

const HAND = `${anchor("rack:hand")} ul`;
const MONEY = `${HAND} [data-card]:not(${anchor("hand:gem_world:0")}) > [data-offer=open]`;
const PHASES = ".top > ol";
const POOL = "button.pool";

export default {
  chapters: {
    round: {
      tableau: { look: placed("earths_lost_colony"), rule: "goal" },
      hand: { look: HAND, rule: "cards" },
      phases: { look: PHASES, rule: "round" },
      explore: { press: pick(action("explore_1_1")) },
      keep: { press: enough(`${anchor("rack:explored")} [data-offer=open]`), rule: "explore" },
      again: { look: PHASES, rule: "round" },
    },
    building: {
      diamond: { look: inHand("space_marines"), rule: "cards" },
      develop: { press: pick(action("develop")), rule: "develop" },
      marines: { press: pick(inHand("space_marines")) },
      pay: { press: enough(MONEY), rule: "paying" },
      settle: { press: pick(inHand("gem_world")), rule: "settle" },
      "pay-world": { press: enough(MONEY), rule: "paying" },
      powers: { look: placed("space_marines"), rule: "cards" },
    },
    conquest: {
      red: { look: inHand("avian_uplift_race"), rule: "military" },
      military: { look: anchor("military:0") },
      settle: { press: pick(action("settle")) },
      conquer: { press: pick(inHand("avian_uplift_race")) },
      windfall: { look: placed("avian_uplift_race"), rule: "goods" },
    },
    goods: {
      worlds: { look: placed("gem_world"), rule: "produce" },
      produce: { press: pick(action("produce")) },
      full: { look: placed("gem_world"), rule: "goods" },
      trade: { press: pick(action("consume_trade")), rule: "trade" },
      sell: { press: pick(`${placed("avian_uplift_race")} > button`) },
      consume: { press: enough(good("gem_world")), rule: "consume" },
      chips: { look: anchor("chips:0") },
    },
    ending: {
      twelve: { look: `${anchor("seat:0")} .progress`, rule: "scoring" },
      pool: { look: POOL },
      six: { look: inHand("galactic_federation") },
      double: { press: pick(action("consume_x2")), rule: "consume" },
      federation: { press: pick(inHand("galactic_federation")), rule: "scoring" },
      score: { look: anchor("score:0") },
    },
  },
  firstGame: { players: 3, options: { first_game: true } },
  topics: {
    action: "round",
    explore: "explore",
    develop: "develop",
    settle: "settle",
    way: "military",
    pay: "paying",
    sell: "trade",
    consume: "consume",
    goods: "consume",
    windfall: "produce",
    discard: "hand-limit",
  },
  topicOf({ key, args }) {
    if (key === "phase") return String(args.phase);
    return key === "round" && args.round === 7 ? "scoring" : undefined;
  },
} satisfies Script;
