/** What stands on the council floor: the outcomes with their votes and predictions, and who has yet to vote. */
import { t } from "../../../shared/i18n.svelte";
import type { Play } from "../play.svelte";
import type { CouncilView, ImperiumView } from "../view";

export interface Standing {
  outcome: string;
  total: number;
  /** A seat's votes are added up, those from cards included. */
  votes: { seat: number; count: number }[];
  predictions: { seat: number; source: string }[];
}

export function standings(council: CouncilView, effects: ImperiumView["effects"]): Standing[] {
  return council.outcomes.map((outcome) => {
    const counts = new Map<number, number>();
    for (const vote of council.votes) {
      if (vote.outcome === outcome) counts.set(vote.seat, (counts.get(vote.seat) ?? 0) + vote.count);
    }
    return {
      outcome,
      total: council.tally[outcome] ?? 0,
      votes: [...counts].map(([seat, count]) => ({ seat, count })),
      predictions: effects.flatMap(({ seat, source, target, until }) =>
        seat !== null && until === "agenda" && target === outcome ? [{ seat, source }] : [],
      ),
    };
  });
}

/** The players still in the game, clockwise from `first`. */
export function clockwise(view: Pick<ImperiumView, "players">, first: number): number[] {
  const { players } = view;
  return players
    .map((_, step) => (first + step) % players.length)
    .filter((seat) => !players[seat]?.eliminated);
}

export function outcomeName(play: Play, outcome: string): string {
  const [kind, elected] = outcome.split(":");
  if (elected === undefined) return t(`ti4-panel-${kind}`);
  return kind === "player" ? play.session.nameOf(Number(elected)) : play.name(elected);
}
