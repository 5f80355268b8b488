/** What a seat knows, under the names that the table uses. */
import type { components } from "../../api/schema";
import type { Session } from "../../shell/game";

type Schemas = components["schemas"];

export type Amounts = Schemas["transgalactica.Amounts"];
export type Catalogue = Schemas["transgalactica.Catalogue"];
export type Chart = Schemas["transgalactica.Map"];
export type Cost = Schemas["transgalactica.Cost"];
export type Earnings = Schemas["transgalactica.Earnings"];
export type Effect = Schemas["transgalactica.Effect"];
export type GalaxyView = Schemas["transgalactica.GalaxyView"];
export type Help = Schemas["transgalactica.Help"];
export type Mission = Schemas["transgalactica.Mission"];
export type Obstacle = Schemas["transgalactica.Obstacle"];
export type Placement = Schemas["transgalactica.Placement"];
export type Planet = Schemas["transgalactica.Planet"];
export type PlayerView = Schemas["transgalactica.PlayerView"];
export type Power = Schemas["transgalactica.Power"];
export type Progress = Schemas["transgalactica.Progress"];
export type Quotes = Schemas["transgalactica.Quotes"];
export type Requirement = Schemas["transgalactica.Requirement"];
export type ScoreLine = Schemas["transgalactica.Line"];
export type Site = Schemas["transgalactica.Site"];
export type Track = Schemas["transgalactica.Track"];

export type Action = Catalogue["actions"][number];
export type TrackId = Track["id"];
export type Level = Effect["level"];
export type Worker = Placement["worker"];
export type Item = (typeof ITEMS)[number];
export type Stock = Record<Item, number>;
/** Names any component, as `planet:base_gray`. */
export type Ref = string;
export type GalaxySession = Session<GalaxyView, Catalogue>;

export const RESOURCES = ["ore", "energy", "alien"] as const;
export const ITEMS = [...RESOURCES, "credit"] as const;
export const GAINS = [...ITEMS, "any", "vp"] as const;

export function found<T>(value: T | undefined | null, what: string): T {
  if (value === undefined || value === null) throw new Error(`Not in this game: ${what}`);
  return value;
}

export const playerAt = (view: GalaxyView, seat: number): PlayerView =>
  found(view.players[seat], `seat ${seat}`);

export const siteAt = (view: GalaxyView, node: string): Site => found(view.sites[node], node);

export const planetRef = (view: GalaxyView, node: string): Ref => `planet:${siteAt(view, node).planet}`;

/** A ref's sort and id, or an option's verb and subject. */
export function split(text: string): [string, string] {
  const [head = "", ...rest] = text.split(":");
  return [head, rest.join(":")];
}

export const isDrafting = (view: GalaxyView): boolean =>
  view.wealth_offer.length + view.ability_offer.length > 0;

export const nodeOf = (view: GalaxyView, planet: string): string | undefined =>
  Object.keys(view.sites).find((node) => view.sites[node]?.planet === planet);
