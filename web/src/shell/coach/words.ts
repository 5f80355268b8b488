/** The coach's figures and reasons in words. */
import type { Advice } from "../../api/types";
import { language, t } from "../../shared/i18n.svelte";
import type { Telling } from "../game";
import { optional } from "../words";

type Changes = Advice["changes"];

const number = (value: number, options: Intl.NumberFormatOptions) =>
  new Intl.NumberFormat(language.current, options).format(value).replace("-", "−");

/** The server leaves the seats' names to us. */
export const named = (text: string, { nameOf }: Pick<Telling, "nameOf">): string =>
  text.replace(/\{(\d)\}/g, (_, seat) => nameOf(Number(seat)));

/** An estimate is never certain. */
export function percent(chance: number): string {
  const shown = Math.min(0.99, Math.max(0.01, chance));
  return (chance > 0.995 ? ">" : chance < 0.005 ? "<" : "") + number(shown, { style: "percent" });
}

/** A difference between two chances, in percentage points. */
export const points = (gap: number): string => number(100 * gap, { maximumFractionDigits: 1 });

function listed(game: string, changes: Changes): string {
  return Object.entries(changes)
    .filter(([, change]) => Math.abs(change) >= 0.5)
    .flatMap(([measure, change]) => {
      const size = Math.round(10 * Math.abs(change)) / 10;
      const count = number(Math.sign(change) * size, { signDisplay: "always" });
      return optional(`${game}-coach-${measure}`, { count, size }) ?? [];
    })
    .join(", ");
}

/** What the move changes or, if nothing, what it leaves one with beside the `other`. Null if neither shows. */
export function reason(game: string, move: Advice, other?: Advice): string | null {
  const own = listed(game, move.changes);
  if (own) return t("coach-expect", { changes: own });
  const forgone = Object.entries(other?.changes ?? {}).map(([measure, change]) => [measure, -change]);
  const changes = listed(game, Object.fromEntries(forgone));
  return other && changes ? t("coach-compared", { other: other.name, changes }) : null;
}
