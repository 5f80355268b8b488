import { t } from "../shared/i18n.svelte";
import type { GameModule } from "./game";
import { gamePagePath } from "./router.svelte";

const found = import.meta.glob<GameModule>("../games/*/index.ts", { import: "default", eager: true });

export function moduleOf(game: string): GameModule | undefined {
  return found[`../games/${game}/index.ts`];
}

export const pageTitle = (game: string, name: string): string => t(`${game}-page-${name}`);

export function pagesOf(game: string) {
  const pages = Object.entries(moduleOf(game)?.pages ?? {});
  return pages.map(([name, load]) => ({ name, load, path: gamePagePath(game, name) }));
}
