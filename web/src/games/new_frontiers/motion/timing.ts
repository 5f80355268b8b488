import type { GameEvent } from "../../../shell/game";

/** In milliseconds. What changes an empire lingers; small change hurries by. */
const DURATIONS: Record<string, number> = {
  round: 250,
  market: 200,
  seated: 200,
  standings: 0,
  selected: 750,
  passed: 220,
  offered: 750,
  developed: 750,
  settled: 750,
  conquered: 750,
  replaced: 900,
  explored: 550,
  sold: 550,
  goal_revealed: 1100,
  last_round: 1400,
  ending: 700,
};
const USUAL = 420;

export const duration = ({ key }: GameEvent): number => DURATIONS[key] ?? USUAL;
