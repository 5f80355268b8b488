/** The contract between the guide and a game, whose `guide/index.ts` default-exports a `GuideModule`. */
import type { Component } from "svelte";
import { api } from "../../api/http";
import { loadMessages } from "../../shared/i18n.svelte";
import type { IconName } from "../../shared/icons";
import type { Language } from "../../shared/messages";
import { sectionsOf, termsOf, type Section, type Term } from "./text";

export interface GuideModule<Catalogue = unknown> {
  players: readonly number[];
  /** By the id of a section of the rules. */
  chapters: Record<string, Chapter>;
  /** Every component, in the current language. */
  entries(catalogue: Catalogue): Entry[];
  /** An entry's picture, as wide as its parent. */
  Face: Component<{ catalogue: Catalogue; id: string }>;
  /** Drawn once, for the faces to refer to. */
  Paints?: Component;
  /** Stands beside the set-up checklist. */
  Layout?: Component<{ catalogue: Catalogue; players: number }>;
}

export interface Chapter {
  icon: IconName;
  colour?: string;
  /** The kinds of prompt that it explains, with spaces between. */
  prompts?: string;
  /** Likewise the refusals and reasons, by their message's key less the game's id. */
  reasons?: string;
}

export interface Entry {
  id: string;
  name: string;
  /** Its name in another language, which search finds too. */
  alias?: string;
  kind: string;
  lines: readonly string[];
  /** What the filters offer, in words. Each filter is named by the message `<game>-guide-facet-<key>`. */
  facets: Record<string, readonly string[]>;
  standIn?: { partly: boolean; note: string };
  /** Its face bears all of its words. */
  selfExplaining?: boolean;
}

export interface Book {
  game: string;
  module: GuideModule;
  catalogue: unknown;
  rules: Section[];
  terms: Term[];
  aid: Section[];
  setup: string;
}

const modules = import.meta.glob<GuideModule>("../../games/*/guide/index.ts", { import: "default" });
const texts = import.meta.glob<string>("../../games/*/guide/{en,pl}/*.md", {
  query: "?raw",
  import: "default",
});

function fetched<T>(files: Record<string, () => Promise<T>>, game: string, path: string): Promise<T> {
  const load = files[`../../games/${game}/guide/${path}`];
  if (!load) throw new Error(`The guide of ${game} has no ${path}`);
  return load();
}

export const textOf = (game: string, language: Language, name: string): Promise<string> =>
  fetched(texts, game, `${language}/${name}.md`);

/** A table gives its own catalogue, which may be a pack's or another edition's. */
export async function openBook(game: string, language: Language, known?: unknown): Promise<Book> {
  const [module, catalogue, rules, aid, setup, en, pl] = await Promise.all([
    fetched(modules, game, "index.ts"),
    known ?? api.gameCatalogue(game),
    textOf(game, language, "rules"),
    textOf(game, language, "aid"),
    textOf(game, language, "setup"),
    textOf(game, "en", "glossary"),
    textOf(game, "pl", "glossary"),
    loadMessages("shell/guide", `games/${game}/guide`),
  ]);
  const terms = language === "en" ? termsOf(en, pl, en) : termsOf(pl, en, en);
  return { game, module, catalogue, rules: sectionsOf(rules), terms, aid: sectionsOf(aid), setup };
}

export const TABS = ["rules", "glossary", "components", "aid", "setup"] as const;
export type Tab = (typeof TABS)[number];

/** Where an address leads. `prompt/<kind>` and `why/<key>` lead to the section that explains them. */
export function placeOf({ game, module }: Book, [first, id]: readonly string[]): { tab: Tab; id?: string } {
  const tab = TABS.find((it) => it === first);
  if (tab) return { tab, id };
  const [field, name] =
    first === "prompt" ? (["prompts", id] as const) : (["reasons", id?.replace(`${game}-`, "")] as const);
  const found = Object.entries(module.chapters).find(
    ([, it]) => name && it[field]?.split(" ").includes(name),
  );
  return { tab: "rules", id: found?.[0] };
}
