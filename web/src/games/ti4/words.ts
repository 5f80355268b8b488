/** The names of things, in the current language. */
import { language, t } from "../../shared/i18n.svelte";
import { bundles } from "../../shared/messages";
import { isDamaged, unitOf, type Catalogue } from "./view";

export const hasMessage = (key: string): boolean => bundles.en.hasMessage(key);

/**
 * Any component, planet, system, anomaly, trait, token or piece, by its id. Three home planets share their
 * faction's id, and get it: for a faction use `factionName` or `factionTitle`.
 */
export function nameOf(catalogue: Catalogue, id: string): string {
  if (id in catalogue.systems) return systemName(catalogue, id);
  const planet = catalogue.planets[id];
  if (planet) return planet.name;
  if (hasMessage(`ti4-name-${id}`)) return t(`ti4-name-${id}`);
  if (isDamaged(id)) return t("ti4-board-damaged", { unit: nameOf(catalogue, unitOf(id)) });
  return id.replaceAll("_", " ");
}

/** A system goes by its planets, or else by what it holds and its tile's number. */
export function systemName(catalogue: Catalogue, id: string): string {
  const system = catalogue.systems[id];
  if (system?.planets.length) return system.planets.map((it) => nameOf(catalogue, it)).join(" / ");
  const feature = system?.anomaly ?? system?.wormhole;
  return t("ti4-board-tile", { what: feature ? nameOf(catalogue, feature) : t("ti4-board-empty-space"), id });
}

/** The English name to show beside a Polish one. Null in English, and where the two are the same. */
export function englishName(id: string): string | null {
  const pattern = bundles.en.getMessage(`ti4-name-${id}`)?.value;
  if (language.current === "en" || !pattern) return null;
  const english = bundles.en.formatPattern(pattern);
  return english === t(`ti4-name-${id}`) ? null : english;
}

/** "The Emirates of Hacan". */
export const factionTitle = (faction: string): string => t(`ti4-name-${faction}`);

/** "Hacan" for "The Emirates of Hacan". */
export function factionName(faction: string): string {
  return hasMessage(`ti4-short-${faction}`) ? t(`ti4-short-${faction}`) : faction;
}

/** What a component does, or null if it has no help. */
export function helpOf(id: string): string | null {
  return hasMessage(`ti4-help-${id}`) ? t(`ti4-help-${id}`) : null;
}
