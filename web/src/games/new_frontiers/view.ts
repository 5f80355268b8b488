/** What a seat knows, the catalogue, and the few numbers from the rules that the table shows. */
import type { components } from "../../api/schema";
import type { Session } from "../../shell/game";

type Schemas = components["schemas"];

export type Catalogue = Schemas["new_frontiers.Catalogue"];
export type Cost = Schemas["new_frontiers.Cost"];
export type Count = Schemas["new_frontiers.Count"];
export type FrontiersView = Schemas["new_frontiers.FrontiersView"];
export type GoodView = Schemas["new_frontiers.GoodView"];
export type Match = Schemas["new_frontiers.Match"];
export type Meter = Schemas["new_frontiers.Meter"];
export type PlayerView = Schemas["new_frontiers.PlayerView"];
export type Power = Schemas["new_frontiers.Power"];
export type ScoreLine = Schemas["new_frontiers.Line"];
export type Tile = Schemas["new_frontiers.Tile"];
export type TileHelp = Schemas["new_frontiers.TileHelp"];
export type Way = Schemas["new_frontiers.Way"];
export type Action = FrontiersView["actions"][number];
export type GoalId = FrontiersView["goals"][number];
export type Good = GoodView["kind"];
export type FrontiersSession = Session<FrontiersView, Catalogue>;

export const GOODS: Good[] = ["novelty", "rare", "genes", "alien"];
export const MOST_COLONIES = 7;
export const MOST_SPACES = 10;
export const COLONISTS_TAKEN = 2;

/** A pack chooses its ids, and one may be `constructor`. */
export function entry<T>(record: Readonly<Record<string, T>> | undefined, id: string): T | undefined {
  return record && Object.hasOwn(record, id) ? record[id] : undefined;
}

export function tileOf(catalogue: Catalogue, id: string): Tile {
  const tile = entry(catalogue.tiles, id);
  if (!tile) throw new Error(`No such tile: ${id}`);
  return tile;
}

export function playerAt(view: FrontiersView, seat: number): PlayerView {
  const player = view.players[seat];
  if (!player) throw new Error(`No such seat: ${seat}`);
  return player;
}

/** From an id such as `old_earth:1`. */
export function powerOf(catalogue: Catalogue, id: string): { tile: string; at: number; power: Power } {
  const [tile = "", at] = id.split(":");
  const power = tileOf(catalogue, tile).powers[Number(at)];
  if (!power) throw new Error(`No such power: ${id}`);
  return { tile, at: Number(at), power };
}

export const spacesOf = (tile: Tile): number => (tile.size === "large" ? 2 : 1);
