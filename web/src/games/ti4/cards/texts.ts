/** The words on the cards. */
import { t } from "../../../shared/i18n.svelte";
import { englishName, hasMessage } from "../words";
import type { SignName } from "./signs";

export type Part = "help" | "timing" | "primary" | "secondary" | "for" | "against";

/** A promissory note goes by its card and its issuer's seat, as in `ceasefire:2`. */
export const cardOf = (id: string): string => id.split(":")[0] ?? id;

export const issuerOf = (id: string): number | null => (id.includes(":") ? Number(id.split(":")[1]) : null);

/** One part of a card's text, as first printed if the errata are off. Empty if the card has no such part. */
export function cardText(part: Part, id: string, errata = true): string {
  const key = `ti4-${part}-${cardOf(id)}`;
  if (!errata && hasMessage(`${key}-printed`)) return t(`${key}-printed`);
  return hasMessage(key) ? t(key) : "";
}

export const isNamed = (id: string): boolean => hasMessage(`ti4-name-${cardOf(id)}`);

export const cardName = (id: string): string => t(`ti4-name-${cardOf(id)}`);

/** In one line, with the English name after a translated one. */
export function bothNames(id: string): string {
  const english = englishName(cardOf(id));
  return english ? `${cardName(id)} · ${english}` : cardName(id);
}

export const signName = (sign: SignName): string => (isNamed(sign) ? cardName(sign) : t(`ti4-panel-${sign}`));

/** The card behind a lasting effect, whose id may add a suffix such as `_round`. */
export function cardBehind(source: string): string | null {
  const parts = source.split("_");
  return parts.map((_, cut) => parts.slice(0, parts.length - cut).join("_")).find(isNamed) ?? null;
}
