import type { GameEvent, Telling } from "../../../shell/game";
import type { RaceEvent } from "../events";

/** In milliseconds. What changes a tableau lingers; face-down traffic hurries by. */
const DURATIONS: Record<RaceEvent["key"], number> = {
  round: 250,
  actions: 520,
  phase: 380,
  start_world: 300,
  preset_hand: 250,
  reshuffled: 400,
  drew: 320,
  discarded: 240,
  explored: 180,
  kept: 180,
  revealed: 620,
  passed: 200,
  gave_up: 550,
  placed: 360,
  conquered: 360,
  windfall: 320,
  sold: 500,
  consumed: 550,
  consumed_cards: 450,
  gambled: 1200,
  produced: 480,
  ending: 1100,
};
const OWN_AT_LEAST = 400;

export function duration({ key, args }: GameEvent, { seat }: Telling): number {
  const usual = DURATIONS[key as RaceEvent["key"]] ?? 0;
  return args.seat === seat && "cards" in args ? Math.max(usual, OWN_AT_LEAST) : usual;
}
