import type { GameModule } from "../../shell/game";
import { fields } from "./form/fields";
import { advance } from "./map/advance";
import { describe, duration, piecesOfMove } from "./telling";
import type { Catalogue, ImperiumView } from "./view";

export default {
  table: () => import("./Table.svelte"),
  describe,
  piecesOfMove,
  advance,
  duration,
  fields,
  needsEnglish: true,
} satisfies GameModule<ImperiumView, Catalogue>;
