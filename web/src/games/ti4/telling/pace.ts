/** How long an event holds the eye, in milliseconds. A bot's ordinary turn adds up to two or three seconds. */
const GLANCE = 250;
const ORDINARY = 450;

const PACES: [milliseconds: number, keys: string][] = [
  [120, "seated paid pool_changed exhausted readied repaired drew_secrets returned_secret token_placed"],
  [GLANCE, "placed gained_trade_goods lost_trade_goods replenished gained_tokens redistributed followed"],
  [GLANCE, "drew_action_cards combat_round abstained looking_at_agendas returned_agendas"],
  [650, "activated moved phase sustained destroyed voted gained_technology points"],
  [900, "strategic_action combat combat_over retreated used traded rift_roll changed_dice"],
  [1100, "rolled cancelled scored broke_tie"],
  [1600, "played revealed_objective lifted_custodians outcome eliminated game_over"],
  [2200, "revealed_agenda"],
];

const BY_KEY = new Map(PACES.flatMap(([time, keys]) => keys.split(" ").map((key) => [key, time] as const)));

export const paceOf = (key: string): number => BY_KEY.get(key) ?? ORDINARY;
