/** Sums over what a player holds. */
import type { Currency } from "../cards/paying";
import { issuerOf } from "../cards/texts";
import { unitOf, type OwnView, type PlayerView } from "../view";

type Hidden = Pick<OwnView, "action_cards" | "notes" | "secret_objectives">;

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

/** The cards that the viewer may come to play or score. Nobody plays their own promissory notes. */
export function handOf(you: Hidden | null, seat: number | null): string[] {
  if (!you) return [];
  const notes = you.notes.filter((id) => issuerOf(id) !== seat);
  return [...you.action_cards, ...notes, ...Object.keys(you.secret_objectives)];
}

/** A hidden card as the `show:` aside names it. Null if the viewer does not hold it. */
export function itemOf(you: Hidden, id: string): string | null {
  if (you.action_cards.includes(id)) return `card:${id}`;
  if (you.notes.includes(id)) return `note:${id}`;
  return id in you.secret_objectives ? `secret:${id}` : null;
}
