/** For tests only: small positions, seen from seat 0. */
import { cardNamed, EDITIONS } from "./cards/testing";
import type { GoodView, OwnView, PlayerView, RaceView } from "./view";

export const catalogue = EDITIONS[1];

export function goodsOn(...worlds: string[]): GoodView[] {
  return worlds.flatMap((world) => {
    const kind = cardNamed(world).good;
    return kind ? [{ world, kind, price: catalogue.trade_prices[kind] }] : [];
  });
}

export function player(given: Partial<PlayerView> = {}): PlayerView {
  return {
    tableau: ["new_sparta"],
    goods: [],
    hand_size: 0,
    chips: 0,
    military: 0,
    special_military: {},
    score: { cards: 0, chips: 0, bonuses: {}, counted: {}, total: 0, tiebreak: 0 },
    actions: [],
    ready: false,
    placing: null,
    owes: null,
    exploring: 0,
    discards: 0,
    guess: null,
    producing: [],
    shown: [],
    used: [],
    ...given,
  };
}

export function position(mine: Partial<PlayerView> = {}, own: Partial<OwnView> = {}): RaceView {
  return {
    options: { advanced: false, edition: 1, first_game: false, max_rounds: 200 },
    round: 3,
    stage: "actions",
    repeat: false,
    phases: [],
    first: 0,
    pool: 24,
    deck: 80,
    discard: 10,
    open_discards: [],
    players: [player({ hand_size: own.hand?.length ?? 0, ...mine }), player({ tableau: ["alpha_centauri"] })],
    me: { seat: 0, hand: [], explored: [], choice: null, discards: [], quotes: {}, ways: [], ...own },
  };
}
