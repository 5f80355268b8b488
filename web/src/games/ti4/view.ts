/** What a seat knows and what the box holds, under the names that the table uses. */
import type { components } from "../../api/schema";
import type { Session } from "../../shell/game";

type Schemas = components["schemas"];

export type ImperiumView = Schemas["ti4.ImperiumView"];
export type CombatView = Schemas["ti4.CombatView"];
export type CouncilView = Schemas["ti4.CouncilView"];
export type Die = Schemas["ti4.Die"];
export type GoodsView = Schemas["ti4.GoodsView"];
export type Law = Schemas["ti4.Law"];
export type OfferView = Schemas["ti4.OfferView"];
export type OwnView = Schemas["ti4.OwnView"];
export type PartnerView = Schemas["ti4.PartnerView"];
export type PlanetView = Schemas["ti4.PlanetView"];
export type PlayerView = Schemas["ti4.PlayerView"];
export type Route = Schemas["ti4.Route"];

export type Catalogue = Schemas["ti4.Catalogue"];
export type ActionCard = Schemas["ti4.ActionCard"];
export type Agenda = Schemas["ti4.Agenda"];
export type Faction = Schemas["ti4.Faction"];
export type Objective = Schemas["ti4.Objective"];
export type Planet = Schemas["ti4.Planet"];
export type StrategyCard = Schemas["ti4.StrategyCard"];
export type System = Schemas["ti4.System"];
export type Technology = Schemas["ti4.Technology"];
export type Unit = Schemas["ti4.Unit"];

export type ImperiumSession = Session<ImperiumView, Catalogue>;
/** Counts by piece: a unit type, or a damaged one such as `damaged_dreadnought`. */
export type Force = Record<string, number>;

const DAMAGED = "damaged_";

export const isDamaged = (piece: string): boolean => piece.startsWith(DAMAGED);
export const damaged = (unit: string): string => DAMAGED + unit;
export const unitOf = (piece: string): string => (isDamaged(piece) ? piece.slice(DAMAGED.length) : piece);

export function playerAt(view: ImperiumView, seat: number): PlayerView {
  const player = view.players[seat];
  if (!player) throw new Error(`No such seat: ${seat}`);
  return player;
}

/** The stat block that a player uses for a piece. */
export function statsOf(catalogue: Catalogue, player: PlayerView, piece: string): Unit | undefined {
  return catalogue.units[player.stats[unitOf(piece)] ?? unitOf(piece)];
}

/** The system of an area, which is a planet or a system's own space. */
export function systemOf(catalogue: Catalogue, area: string): string {
  return catalogue.planets[area]?.system ?? area;
}

export function ownerOf(view: ImperiumView, planet: string): number | null {
  const seat = view.players.findIndex((player) => planet in player.planets);
  return seat < 0 ? null : seat;
}
