import type { Action, Card, Power, PowerPhase } from "./types";

export const POWER_PHASES: PowerPhase[] = ["explore", "develop", "settle", "trade", "consume", "produce"];

export const NUMERALS: Record<PowerPhase, string> = {
  explore: "I",
  develop: "II",
  settle: "III",
  trade: "$",
  consume: "IV",
  produce: "V",
};

export const ACTION_PHASES: Record<Action, PowerPhase> = {
  explore_5: "explore",
  explore_1_1: "explore",
  develop: "develop",
  settle: "settle",
  consume_trade: "consume",
  consume_x2: "consume",
  produce: "produce",
};

/** A card's powers in the order of play. */
export function powersOf(card: Card): { phase: PowerPhase; power: Power }[] {
  return POWER_PHASES.flatMap((phase) => card.powers[phase].map((power) => ({ phase, power })));
}
