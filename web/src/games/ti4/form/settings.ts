/** What the fields of the new-table form share. */
import { api } from "../../../api/http";
import { times } from "../../../shared/random";
import type { Catalogue } from "../view";

export const RANDOM = "random";
export const CHOOSE = "choose";

/** A galaxy before anyone is seated, as the server previews it. */
export interface Chart {
  tiles: (string | null)[];
  homes: number[];
  unused: number[];
  factions: (string | null)[];
}

/** A newcomer's form opens on the first game. */
export const isFirstGame = (value: unknown): boolean => value !== false;

/** One wish a seat, or undefined for a deal. A new seat chooses if all the others do. */
export function fitFactions(value: unknown, players: number): string[] | undefined {
  if (!Array.isArray(value) || !value.length) return undefined;
  const rest = value.every((it) => it === CHOOSE) ? CHOOSE : RANDOM;
  return times(players, (seat) => (typeof value[seat] === "string" ? value[seat] : rest));
}

/** A faction that this game lacks, or that an earlier seat has, is dealt instead. */
export function allowedWishes(wishes: readonly string[], known: readonly string[]): string[] {
  const allowed = (wish: string, seat: number) => known.includes(wish) && wishes.indexOf(wish) === seat;
  return wishes.map((wish, seat) => (wish === CHOOSE || allowed(wish, seat) ? wish : RANDOM));
}

let box: Promise<Catalogue> | undefined;

export function openBox(): Promise<Catalogue> {
  box ??= api.gameCatalogue<Catalogue>("ti4").catch((error: unknown) => {
    box = undefined;
    throw error;
  });
  return box;
}
