import type { GameModule } from "../../shell/game";
import type { Catalogue, ImperiumView } from "./view";

export default {
  table: () => import("./Table.svelte"),
  describe: () => null,
} satisfies GameModule<ImperiumView, Catalogue>;
