/** The server's records, under the names that the client uses. `npm run types` generates the schema. */
import type { components } from "./schema";

type Schemas = components["schemas"];

export type Applied = Schemas["Applied"];
export type Created = Schemas["TableCreated"];
export type GameEvent = Schemas["Event"];
export type GameInfo = Schemas["GameInfo"];
export type GameOption = Schemas["GameOption"];
export type Joined = Schemas["Joined"];
export type NewTable = Schemas["NewTable"];
export type Order = Schemas["Order"];
export type OrderField = Schemas["OrderField"];
export type OrderForm = Schemas["OrderForm"];
export type SetOrder = Schemas["SetOrder"];
export type PackChecked = Schemas["PackChecked"];
export type Prompt = Schemas["Prompt"];
export type Result = Schemas["Result"];
export type Settings = Schemas["Settings"];
export type Seat = Schemas["SeatInfo"];

/** Only the game knows what its view holds. */
export type Rematch = Schemas["Rematch"];
export type Table = Omit<Schemas["Table"], "view"> & { view: unknown };
export type Frame = Omit<Schemas["Frame"], "table"> & { table: Table };

/** As JSON: a game's own field may give a list or a text. */
export type Options = Record<string, unknown>;
