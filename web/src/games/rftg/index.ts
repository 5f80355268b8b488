import type { GameModule } from "../../shell/game";
import type { Catalogue } from "./cards/types";
import { advance } from "./motion/advance";
import { duration } from "./motion/timing";
import { describe, piecesOfMove } from "./telling";
import type { RaceView } from "./view";

export default {
  table: () => import("./Table.svelte"),
  describe,
  piecesOfMove,
  advance,
  duration,
  sounds: { piece: ["actions", "placed", "conquered", "sold", "gambled"] },
  optionFits: (name, players) => name !== "advanced" || players === 2,
} satisfies GameModule<RaceView, Catalogue>;
