import type { GameModule } from "../../shell/game";
import CaptainsField from "./CaptainsField.svelte";
import { advance } from "./motion/advance";
import { duration } from "./motion/timing";
import { describe, piecesOfMove } from "./telling";
import type { Catalogue, GalaxyView } from "./view";

export default {
  table: () => import("./Table.svelte"),
  describe,
  piecesOfMove,
  advance,
  duration,
  sounds: { piece: ["placed", "mission_completed", "marked"] },
  fields: {
    captains: { Field: CaptainsField, fit: (value) => (value === 2 || value === 3 ? value : undefined) },
  },
} satisfies GameModule<GalaxyView, Catalogue>;
