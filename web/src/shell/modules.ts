import type { GameModule } from "./game";

const found = import.meta.glob<GameModule>("../games/*/index.ts", { import: "default", eager: true });

export function moduleOf(game: string): GameModule | undefined {
  return found[`../games/${game}/index.ts`];
}
