/** The games' code and pages, found by where their files lie and fetched when they are opened. */
import type { Component } from "svelte";
import { SvelteMap } from "svelte/reactivity";
import { loadMessages, t } from "../shared/i18n.svelte";
import type { IconName } from "../shared/icons";
import { fetchSets } from "../shared/messages";
import type { GameModule, PageProps } from "./game";
import { gamePagePath } from "./router.svelte";
import { optional } from "./words";

const games = import.meta.glob<GameModule>("../games/*/index.ts", { import: "default" });
const pages = import.meta.glob<Component<PageProps>>(["./*/Page.svelte", "../games/*/*/Page.svelte"], {
  import: "default",
});
const opened = new SvelteMap<string, GameModule>();

export const hasGame = (game: string): boolean => `../games/${game}/index.ts` in games;

/** Undefined until `openGame` has fetched it. */
export const moduleOf = (game: string): GameModule | undefined => opened.get(game);

/** Fetches a game's module and its messages. */
export async function openGame(game: string): Promise<GameModule> {
  const load = games[`../games/${game}/index.ts`];
  if (!load) throw new Error(`No such game: ${game}`);
  const [module] = await Promise.all([load(), loadMessages(game, "kernel")]);
  if (module.needsEnglish) await fetchSets([game], "en");
  opened.set(game, module);
  return module;
}

export const pageTitle = (game: string, name: string): string =>
  optional(`${game}-page-${name}`) ?? t(`page-${name}`);

const PAGE_ICONS: Record<string, IconName> = {
  tutorial: "learn",
  score: "trophy",
  editor: "cards",
  guide: "book",
};
export const pageIcon = (name: string): IconName => PAGE_ICONS[name] ?? "chart";

/** Pages for the owner of a box, to which a table does not link. */
export const isForTheBox = (name: string): boolean => name === "score" || name === "editor";

/** `shell/<name>/Page.svelte` is a page of every game, and `games/<game>/<name>/Page.svelte` of that one. */
export function pagesOf(game: string) {
  if (!hasGame(game)) return [];
  return [".", `../games/${game}`].flatMap((folder) =>
    Object.entries(pages).flatMap(([file, fetchPage]) => {
      const name = file.split("/").at(-2) ?? "";
      if (file !== `${folder}/${name}/Page.svelte`) return [];
      const sets = [`shell/${name}`, `games/${game}/${name}`];
      const load = async () => (await Promise.all([fetchPage(), openGame(game), loadMessages(...sets)]))[0];
      return { name, load, path: gamePagePath(game, name) };
    }),
  );
}
