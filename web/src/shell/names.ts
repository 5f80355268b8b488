import type { Seat } from "../api/types";
import { t } from "../shared/i18n.svelte";

/** A name for each seat, no two alike. */
export function seatNames(seats: readonly Seat[]): string[] {
  const names = seats.map(({ kind, name, bot }, seat) => {
    if (kind === "bot") return t("seat-bot", { star: t("seat-star", { seat }), level: bot });
    return kind === "open" ? t("seat-open") : name || t("seat-person", { number: seat + 1 });
  });
  return names.map((name, seat) => {
    const shared = seats[seat]?.kind !== "open" && names.indexOf(name) !== names.lastIndexOf(name);
    return shared ? t("seat-namesake", { name, number: seat + 1 }) : name;
  });
}
