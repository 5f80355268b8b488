import { router } from "../router.svelte";
import { recall } from "../storage";
import { host } from "../tickets";
import { keepHints } from "./progress";
import type { Script } from "./script";

/** Sits down against `easy` bots, at a table that gives hints. */
export async function startFirstGame(
  game: string,
  { firstGame: { players, options } }: Script,
): Promise<void> {
  const seats = ["me", ...Array<string>(players - 1).fill("easy")];
  await host({ game, seats, options, name: recall<string>("name") || null });
  if (router.route.page === "table") keepHints(router.route.id, []);
}
