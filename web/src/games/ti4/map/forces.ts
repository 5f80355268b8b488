/** Who has what in an area. */
import { unitOf, type Catalogue, type Force, type ImperiumView } from "../view";

export interface Stack {
  piece: string;
  count: number;
}

/** From the largest kind of unit, and a damaged one after its like. */
export function stacksOf(catalogue: Catalogue, force: Force = {}): Stack[] {
  const order = Object.keys(catalogue.unit_types);
  const rank = (piece: string) => 2 * order.indexOf(unitOf(piece)) + Number(piece !== unitOf(piece));
  return Object.entries(force)
    .filter(([, count]) => count > 0)
    .map(([piece, count]) => ({ piece, count }))
    .sort((a, b) => rank(a.piece) - rank(b.piece));
}

export function forcesIn(view: ImperiumView, area: string): { seat: number; force: Force }[] {
  return view.players.flatMap(({ units }, seat) => (units[area] ? { seat, force: units[area] } : []));
}

export const kindOf = (catalogue: Catalogue, piece: string) => catalogue.unit_types[unitOf(piece)]?.kind;

export function only(force: Force = {}, wanted: (piece: string) => boolean): Force {
  return Object.fromEntries(Object.entries(force).filter(([piece, count]) => count > 0 && wanted(piece)));
}

/** The units that fight in an area: all but structures on a planet, and ships in space. */
export function combatants(catalogue: Catalogue, area: string, force?: Force): Force {
  const ground = area in catalogue.planets;
  return only(force, (piece) =>
    ground ? kindOf(catalogue, piece) !== "structure" : kindOf(catalogue, piece) === "ship",
  );
}

/** With `sign` -1, what is left of `force`. */
export function plus(force: Force = {}, more: Force = {}, sign = 1): Force {
  const sum = { ...force };
  for (const [piece, count] of Object.entries(more)) sum[piece] = (sum[piece] ?? 0) + sign * count;
  return only(sum, () => true);
}

export const size = (force: Force = {}): number =>
  Object.values(force).reduce((sum, count) => sum + count, 0);

/** A system's space and its planets. */
export const areasOf = (catalogue: Catalogue, system: string): string[] => [
  system,
  ...(catalogue.systems[system]?.planets ?? []),
];

export const repeated = <T>(item: T, count: number): T[] => Array<T>(Math.max(0, count)).fill(item);

/** An entry for each unit. */
export const piecesOf = (catalogue: Catalogue, force?: Force): string[] =>
  stacksOf(catalogue, force).flatMap(({ piece, count }) => repeated(piece, count));

export const tally = (pieces: readonly string[]): Force =>
  pieces.reduce<Force>((sum, piece) => plus(sum, { [piece]: 1 }), {});
