import { list, t } from "../../shared/i18n.svelte";
import { playerAt, type RaceSession } from "./view";

/** Why the game ended and, after a tie on points, how it was settled. */
export function verdict({ result, view, nameOf }: RaceSession): string | undefined {
  if (!result) return undefined;
  const reason = t("rftg-end-reason", { endings: list(result.endings.map((it) => t(`rftg-ending-${it}`))) });
  const best = Math.max(...result.scores);
  const tied = result.scores.flatMap((score, seat) => (score === best ? [seat] : []));
  if (tied.length < 2) return reason;
  const tie = t("rftg-tie", {
    shared: result.winners.length > 1,
    counts: list(tied.map((seat) => `${nameOf(seat)} (${playerAt(view, seat).score.tiebreak})`)),
    winners: list(result.winners.map(nameOf)),
  });
  return `${reason} ${tie}`;
}
