/** The game's words, in the current language. */
import { language, list, t, type Args } from "../../shared/i18n.svelte";
import { found, GAINS, type Amounts, type Catalogue, type Help, type Obstacle, type Ref } from "./view";

export const say = (key: string, args?: Args): string => t(`transgalactica-${key}`, args);

/** The words of table.ftl, which only the browser uses. */
export const ui = (key: string, args?: Args): string => say(`table-${key}`, args);

export const helpOf = (catalogue: Catalogue, ref: Ref): Help =>
  found(catalogue.help[language.current]?.[ref], ref);

/** As the object of a verb: "2 ore and 1 VP". */
export function amountsText(amounts: Partial<Amounts>): string {
  const parts = GAINS.flatMap((it) => (amounts[it] ? say(`amount-${it}`, { [it]: amounts[it] }) : []));
  return parts.length ? list(parts) : say("nothing");
}

export const whyNot = (obstacle: Obstacle | null | undefined): string | undefined =>
  obstacle ? say(`why-${obstacle.reason}`, obstacle) : undefined;

export const phraseText = (catalogue: Catalogue, phrase: number): string =>
  found(catalogue.phrases[phrase]?.text[language.current], `phrase ${phrase}`);
