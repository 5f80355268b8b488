/** The server's records of odds, and how their numbers are shown. */
import type { components } from "../../../api/schema";
import { language } from "../../../shared/i18n.svelte";

type Schemas = components["schemas"];

export type Answer = Schemas["ti4.Answer"];
export type Extra = Schemas["ti4.Extra"];
export type Menu = Schemas["ti4.Menu"];

export const ROLES = ["attacker", "defender"] as const;
export type Role = (typeof ROLES)[number];

export function decimal(value: number, digits: number): string {
  const places = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return value.toLocaleString(language.current, places);
}

/** Only a certainty shows as 0% or 100%. */
export function percent(chance: number, digits = 0): string {
  const [value, step] = [100 * chance, 10 ** -digits];
  if (chance > 0 && value < step / 2) return `<${decimal(step, digits)}%`;
  if (chance < 1 && value >= 100 - step / 2) return `>${decimal(100 - step, digits)}%`;
  return `${decimal(value, chance > 0 && chance < 1 ? digits : 0)}%`;
}
