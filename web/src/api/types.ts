/** The server's records, under the names that the client uses. `npm run types` generates the schema. */
import type { components } from "./schema";

type Schemas = components["schemas"];

export type Address = Schemas["Address"];
export type Advice = Schemas["Advice"];
export type Applied = Schemas["Applied"];
export type Chat = Schemas["Chat"];
export type Created = Schemas["TableCreated"];
export type Fork = Schemas["Fork"];
export type GameEvent = Schemas["Event"];
export type GameInfo = Schemas["GameInfo"];
export type GameOption = Schemas["GameOption"];
export type Hint = Schemas["Hint"];
export type History = Schemas["History"];
export type HouseRules = Schemas["HouseRules"];
export type Join = Schemas["Join"];
export type Joined = Schemas["Joined"];
export type Log = Schemas["Log"];
export type MyTable = Schemas["MyTable"];
export type NewAddress = Schemas["NewAddress"];
export type Night = Schemas["Night"];
export type NewTable = Schemas["NewTable"];
export type Order = Schemas["Order"];
export type OrderField = Schemas["OrderField"];
export type OrderForm = Schemas["OrderForm"];
export type SetOrder = Schemas["SetOrder"];
export type PackChecked = Schemas["PackChecked"];
export type Prompt = Schemas["Prompt"];
export type Proposal = Schemas["Proposal"];
export type Rematch = Schemas["Rematch"];
export type Result = Schemas["Result"];
export type Return = Schemas["Return"];
export type Review = Schemas["Review"];
export type Settings = Schemas["Settings"];
export type Seat = Schemas["SeatInfo"];
export type Said = Schemas["Said"];
export type Site = Schemas["Site"];

/** What a seat can do besides moving, by route. None has a reply: the next frame shows it. */
export interface Deeds {
  seat: Schemas["OwnSeat"];
  leave: Record<string, never>;
  lobby: Schemas["Arrangement"];
  house_rules: HouseRules;
  pause: Schemas["Pause"];
  stand_in: Schemas["StandIn"];
  resign: Record<string, never>;
  delete: Record<string, never>;
  chat: Schemas["Say"];
  proposals: Schemas["Propose"];
  votes: Schemas["Vote"];
}

/** Only the game knows what its view holds. */
export type Position = Omit<Schemas["Position"], "view"> & { view: unknown };
export type Table = Omit<Schemas["Table"], "view"> & { view: unknown };
export type Frame = Omit<Schemas["Frame"], "table"> & { table: Table };
export type Edit = [path: (string | number)[], value: unknown];
export type PatchFrame = Omit<Schemas["PatchFrame"], "patch"> & { patch: Edit[] };

/** As JSON: a game's own field may give a list or a text. */
export type Options = Record<string, unknown>;
