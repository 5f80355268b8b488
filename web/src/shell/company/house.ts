/** The house rules, and times, in words. */
import type { Table } from "../../api/types";
import { language, t } from "../../shared/i18n.svelte";

export const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const UNITS = Object.entries({ day: DAY, hour: HOUR, minute: MINUTE });

/** In the largest unit that divides it. */
export function spanInWords(seconds: number): string {
  const [unit, size] = UNITS.find(([, it]) => seconds % it === 0) ?? ["second", 1];
  return new Intl.NumberFormat(language.current, { style: "unit", unit, unitDisplay: "long" }).format(
    seconds / size,
  );
}

export function rulesInBrief({ house_rules, coach }: Table): string {
  const { spectators, pass_delay, clock, reminder } = house_rules;
  const spans = Object.entries({ clock, reminder, pass_delay }).flatMap(([rule, seconds]) =>
    seconds ? `${t(`house-${rule}`)}: ${spanInWords(seconds)}.` : [],
  );
  return [
    t("house-spectators-brief", { allowed: spectators }),
    t("house-coach-brief", { allowed: coach }),
    ...spans,
  ].join(" ");
}

/** What a clock shows. */
export function timeLeft(milliseconds: number): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  const [days, hours] = [Math.floor(seconds / DAY), Math.floor((seconds % DAY) / HOUR)];
  const minutes = Math.floor((seconds % HOUR) / MINUTE);
  if (days) return t("clock-days", { days, hours });
  if (hours) return t("clock-hours", { hours, minutes });
  return `${minutes}:${String(seconds % MINUTE).padStart(2, "0")}`;
}

/** A time of day, with its date unless that is today. */
export function when(at: number): string {
  const today = new Date(at).toDateString() === new Date().toDateString();
  const day = today ? {} : ({ day: "numeric", month: "short" } as const);
  return new Intl.DateTimeFormat(language.current, { ...day, hour: "numeric", minute: "2-digit" }).format(at);
}
