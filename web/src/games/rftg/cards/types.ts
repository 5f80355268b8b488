/** The shapes of the server's catalogue (starhall.games.rftg.components). */

export type Good = "novelty" | "rare" | "genes" | "alien";
export type Keyword = "rebel" | "alien" | "uplift" | "chromosome" | "imperium" | "terraforming";
export type PowerPhase = "explore" | "develop" | "settle" | "trade" | "consume" | "produce";
export type Action =
  "explore_5" | "explore_1_1" | "develop" | "settle" | "consume_trade" | "consume_x2" | "produce";

export type Power =
  | { type: "see_more"; n: number }
  | { type: "keep_more"; n: number }
  | { type: "draw_at_start"; n: number }
  | { type: "discount"; n: number; good: Good | null }
  | { type: "draw_after_placing"; n: number }
  | { type: "military"; n: number; good: Good | null; keyword: Keyword | null }
  | { type: "discard_for_military"; n: number }
  | { type: "discard_for_free_world"; except_good: Good }
  | { type: "pay_for_military"; discount: number; except_good: Good }
  | { type: "extra_cards"; n: number; good: Good | null; this_world: boolean }
  | { type: "goods"; up_to: number; good: Good | null; vp: number; cards: number }
  | { type: "goods_set"; count: number; vp: number; good: Good | null; all_different: boolean }
  | { type: "all_goods" }
  | { type: "sell"; with_trade_powers: boolean }
  | { type: "hand_cards"; up_to: number; vp: number }
  | { type: "draw"; n: number }
  | { type: "gamble"; lowest: number; highest: number }
  | { type: "produce" }
  | { type: "refill_windfall"; good: Good | null }
  | { type: "draw_if_produced_here"; n: number }
  | { type: "draw_per_good_produced"; n: number; good: Good }
  | { type: "draw_per_kind_produced"; n: number }
  | { type: "draw_if_most_produced"; n: number; good: Good }
  | { type: "draw_per_world"; n: number; good: Good };

export interface Match {
  id: string | null;
  type: Card["type"] | null;
  cost: number | null;
  good: Good | null;
  supply: Card["supply"];
  keyword: Keyword | null;
  military: boolean | null;
  has_power: PowerPhase | null;
}

export type Clause =
  | { per: "card"; vp: number; match: Match }
  | { per: "chips"; vp: number; every: number }
  | { per: "military"; vp: number }
  | { per: "good"; vp: number };

export interface Card {
  id: string;
  name: string;
  type: "world" | "development";
  vp: number;
  copies: number;
  cost: number | null;
  defense: number | null;
  good: Good | null;
  supply: "production" | "windfall" | null;
  keywords: Keyword[];
  start_world: number | null;
  preset_hand: number | null;
  powers: Record<PowerPhase, Power[]>;
  scoring: Clause[];
}

export interface Catalogue {
  cards: Record<string, Card>;
  trade_prices: Record<Good, number>;
}
