/** The words on the cards. */
import { language, t } from "../../../shared/i18n.svelte";
import { bundles } from "../../../shared/messages";
import type { SignName } from "./signs";

export type Part = "help" | "timing" | "primary" | "secondary" | "for" | "against";

const known = (key: string): boolean => bundles[language.current].hasMessage(key);

/** One part of a card's text, as first printed if the errata are off. Empty if the card has no such part. */
export function cardText(part: Part, id: string, errata = true): string {
  const key = `ti4-${part}-${id}`;
  if (!errata && known(`${key}-printed`)) return t(`${key}-printed`);
  return known(key) ? t(key) : "";
}

export const isNamed = (id: string): boolean => known(`ti4-name-${id}`);

export const cardName = (id: string): string => t(`ti4-name-${id}`);

/** The name on the English card, where the current language has another. */
export function englishName(id: string): string {
  const pattern = bundles.en.getMessage(`ti4-name-${id}`)?.value;
  const name = pattern ? bundles.en.formatPattern(pattern) : "";
  return name && name !== cardName(id) ? name : "";
}

export const signName = (sign: SignName): string => (isNamed(sign) ? cardName(sign) : t(`ti4-panel-${sign}`));

/** The card behind a lasting effect, whose id may add a suffix such as `_round`. */
export function cardBehind(source: string): string | null {
  const parts = source.split("_");
  return parts.map((_, cut) => parts.slice(0, parts.length - cut).join("_")).find(isNamed) ?? null;
}
