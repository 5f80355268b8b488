/** How long each event is shown, at normal speed. */
import type { GameEvent } from "../../../shell/game";
import { goesUnsaid } from "../telling";

const DURATIONS: Record<string, number> = {
  round: 600,
  standings: 0,
  goals_dealt: 0,
  paid: 350,
  gained: 520,
  declined: 300,
  passed: 380,
  advanced: 480,
  mission_shown: 350,
  mining_shown: 350,
  placed: 850,
  mission_completed: 950,
  marked: 950,
  senate: 1100,
  goal_scored: 1300,
};

export function duration(event: GameEvent): number {
  return goesUnsaid(event) ? 0 : (DURATIONS[event.key] ?? 650);
}
