/** The shapes of the server's catalogue. */
import type { components } from "../../../api/schema";

type Schemas = components["schemas"];

export type Card = Schemas["rftg.Card"];
export type Match = Schemas["rftg.Match"];
export type Clause = Card["scoring"][number];
export type Good = NonNullable<Card["good"]>;
export type Keyword = Card["keywords"][number];
export type PowerPhase = keyof Card["powers"];
export type Power = Card["powers"][PowerPhase][number];
export type Action = Schemas["rftg.PlayerView"]["actions"][number];

/** The schema cannot say that every kind of good has a price. */
export type Catalogue = Omit<Schemas["rftg.Catalogue"], "trade_prices"> & {
  trade_prices: Record<Good, number>;
};
