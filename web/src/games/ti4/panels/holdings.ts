/** Sums over what a player holds. */
import type { Currency } from "../cards/paying";
import { unitOf, type OwnView, type PlayerView } from "../view";

export function readyWorth(
  player: Pick<PlayerView, "planets">,
  currency: Currency,
): { ready: number; all: number } {
  const planets = Object.values(player.planets);
  const sum = (some: typeof planets) => some.reduce((total, it) => total + it[currency], 0);
  return { ready: sum(planets.filter((it) => !it.exhausted)), all: sum(planets) };
}

/** How many of a type are on the board, damaged or not. */
export function onBoard(player: Pick<PlayerView, "units">, type: string): number {
  const pieces = Object.values(player.units).flatMap((force) => Object.entries(force));
  return pieces.reduce((sum, [piece, count]) => sum + (unitOf(piece) === type ? count : 0), 0);
}

/** Points by source, in the order first gained. What was gained and lost again is left out. */
export function scoreParts(player: Pick<PlayerView, "point_sources">): [source: string, points: number][] {
  const parts = new Map<string, number>();
  for (const { source, points } of player.point_sources) parts.set(source, (parts.get(source) ?? 0) + points);
  return [...parts].filter(([, points]) => points);
}

/** Every card that only the viewer sees. */
export const handOf = (you: OwnView | null): string[] =>
  you ? [...you.action_cards, ...Object.keys(you.secret_objectives)] : [];
