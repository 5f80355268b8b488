import type { GameModule } from "../../shell/game";
import { advance } from "./motion/advance";
import { duration } from "./motion/timing";
import { describe, piecesOfMove } from "./telling";
import type { Catalogue, FrontiersView } from "./view";

export default {
  table: () => import("./Table.svelte"),
  describe,
  piecesOfMove,
  advance,
  duration,
  sounds: { piece: ["selected", "developed", "settled", "conquered", "sold"] },
} satisfies GameModule<FrontiersView, Catalogue>;
