import { FluentBundle, FluentResource } from "@fluent/bundle";

export const LANGUAGES = ["en", "pl"] as const;
export type Language = (typeof LANGUAGES)[number];

const files = import.meta.glob<string>(
  [
    "../locales/{en,pl}/*.ftl",
    "./locales/{en,pl}/*.ftl",
    "../../../src/starhall/kernel/locales/{en,pl}/packs.ftl",
    "../../../src/starhall/games/*/locales/{en,pl}/*.ftl",
  ],
  { query: "?raw", import: "default", eager: true },
);

/** The text of every Fluent file of a language. */
export function sources(language: Language): string[] {
  return Object.entries(files)
    .filter(([path]) => path.split("/").at(-2) === language)
    .map(([, text]) => text);
}

function load(language: Language): FluentBundle {
  // Both languages run left to right, so isolation marks would only get in the way of searching.
  const bundle = new FluentBundle(language, { useIsolating: false });
  for (const text of sources(language)) {
    for (const error of bundle.addResource(new FluentResource(text))) console.error(error);
  }
  return bundle;
}

export const bundles: Record<Language, FluentBundle> = { en: load("en"), pl: load("pl") };
