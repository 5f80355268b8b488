import { list, t } from "../shared/i18n.svelte";
import type { Session } from "./game";

/**
 * Why the game ended and, after a tie on points, how it was settled. The game words `GAME-ending-…`, and
 * `GAME-tie` from `counts`, `winners` and `shared`.
 */
export function verdict(
  { result, table, nameOf }: Session,
  tiebreak: (seat: number) => number,
): string | undefined {
  if (!result) return undefined;
  const reason = t("end-reason", {
    endings: list(result.endings.map((it) => t(`${table.game}-ending-${it}`))),
  });
  const best = Math.max(...result.scores);
  const tied = result.scores.flatMap((score, seat) => (score === best ? [seat] : []));
  if (tied.length < 2) return reason;
  const tie = t(`${table.game}-tie`, {
    shared: result.winners.length > 1,
    counts: list(tied.map((seat) => `${nameOf(seat)} (${tiebreak(seat)})`)),
    winners: list(result.winners.map(nameOf)),
  });
  return `${reason} ${tie}`;
}
