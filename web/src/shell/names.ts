import type { Seat, Table } from "../api/types";
import { t } from "../shared/i18n.svelte";

/** A name for each seat, no two alike. A `short` one, for sentences, leaves out a bot's level. */
export function seatNames(seats: readonly Seat[], { short = false } = {}): string[] {
  const names = seats.map(({ kind, name, bot }, seat) => {
    if (kind === "bot") {
      const star = t("seat-star", { seat });
      return short ? star : t("seat-bot", { star, level: bot });
    }
    return kind === "open" ? t("seat-open") : name || t("seat-person", { number: seat + 1 });
  });
  return names.map((name, seat) => {
    const shared = seats[seat]?.kind !== "open" && names.indexOf(name) !== names.lastIndexOf(name);
    return shared ? t("seat-namesake", { name, number: seat + 1 }) : name;
  });
}

/** The name, with a word on the bot if one stands in. */
export function withStandIn({ stand_ins, resigned }: Table, seat: number, name: string): string {
  return stand_ins[seat] ? t(resigned.includes(seat) ? "seat-resigned" : "seat-stood-in", { name }) : name;
}
