import type { GameModule } from "../../shell/game";
import { describe, duration } from "./telling";
import type { Catalogue, ImperiumView } from "./view";

export default {
  table: () => import("./Table.svelte"),
  describe,
  duration,
} satisfies GameModule<ImperiumView, Catalogue>;
