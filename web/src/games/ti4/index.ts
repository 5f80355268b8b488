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
  sounds: {
    dice: ["rolled", "rift_roll"],
    piece: ["activated", "moved", "played", "strategic_action", "scored"],
  },
  fields,
  needsEnglish: true,
} satisfies GameModule<ImperiumView, Catalogue>;
