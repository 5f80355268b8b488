/**
 * The messages. The shell's come with the page, in both languages. All others come in sets, each fetched when it
 * is first wanted and only in the languages in use. A game's set goes by its id. Any other `locales` folder
 * under web/src goes by the folder that holds it, such as "shell/guide".
 */
import { FluentBundle, FluentResource } from "@fluent/bundle";

export const LANGUAGES = ["en", "pl"] as const;
export type Language = (typeof LANGUAGES)[number];

const atOnce = import.meta.glob<string>(
  [
    "../locales/{en,pl}/*.ftl",
    "./locales/{en,pl}/*.ftl",
    "../../../src/starhall/games/*/locales/{en,pl}/front.ftl",
  ],
  { query: "?raw", import: "default", eager: true },
);

const later = import.meta.glob<string>(
  [
    "../{shell,games}/**/locales/{en,pl}/*.ftl",
    "../../../src/starhall/kernel/locales/{en,pl}/packs.ftl",
    "../../../src/starhall/games/*/locales/{en,pl}/*.ftl",
    "!../../../src/starhall/games/*/locales/{en,pl}/front.ftl",
  ],
  { query: "?raw", import: "default" },
);

const languageOf = (path: string) => path.split("/").at(-2) as Language;
const setOf = (path: string) => path.replace(/^(\.\.\/)+(src\/starhall\/(games\/)?)?|\/locales\/.*/g, "");

// Both languages run left to right, so isolation marks would only get in the way of searching.
const empty = (language: Language) => new FluentBundle(language, { useIsolating: false });

export const bundles: Record<Language, FluentBundle> = { en: empty("en"), pl: empty("pl") };
export const MESSAGE_SETS = [...new Set(Object.keys(later).map(setOf))];

const added = new Map<string, string>();

function add(path: string, text: string): void {
  if (added.has(path)) return;
  added.set(path, text);
  for (const error of bundles[languageOf(path)].addResource(new FluentResource(text))) console.error(error);
}

for (const [path, text] of Object.entries(atOnce)) add(path, text);

/** The text of every Fluent file of a language that has come so far. */
export function sources(language: Language): string[] {
  return [...added].filter(([path]) => languageOf(path) === language).map(([, text]) => text);
}

const missing = (sets: readonly string[], language: Language) =>
  Object.entries(later).filter(
    ([path]) => !added.has(path) && languageOf(path) === language && sets.includes(setOf(path)),
  );

export const hasSets = (sets: readonly string[], language: Language) => !missing(sets, language).length;

export async function fetchSets(sets: readonly string[], language: Language): Promise<void> {
  await Promise.all(missing(sets, language).map(async ([path, load]) => add(path, await load())));
}
