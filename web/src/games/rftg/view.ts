/** What a seat knows, and the few numbers from the rules that the table shows. */
import type { components } from "../../api/schema";
import type { Session } from "../../shell/game";
import type { Card, Catalogue } from "./cards/types";

type Schemas = components["schemas"];

export type GoodView = Schemas["rftg.GoodView"];
export type OwnView = Schemas["rftg.OwnView"];
export type PlayerView = Schemas["rftg.PlayerView"];
export type Quote = Schemas["rftg.Quote"];
export type RaceView = Schemas["rftg.RaceView"];
export type Way = Schemas["rftg.Way"];
export type Phase = RaceView["phases"][number];
export type RaceSession = Session<RaceView, Catalogue>;

export const PHASES: Phase[] = ["explore", "develop", "settle", "consume", "produce"];
export const FULL_TABLEAU = 12;
export const CHIPS_PER_PLAYER = 12;

export function cardOf(catalogue: Catalogue, id: string): Card {
  const card = catalogue.cards[id];
  if (!card) throw new Error(`No such card: ${id}`);
  return card;
}

export function playerAt(view: RaceView, seat: number): PlayerView {
  const player = view.players[seat];
  if (!player) throw new Error(`No such seat: ${seat}`);
  return player;
}

export function isLastRound(view: RaceView): boolean {
  return view.pool <= 0 || view.players.some((player) => player.tableau.length >= FULL_TABLEAU);
}
