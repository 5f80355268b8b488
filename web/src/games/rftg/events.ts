/** The events that the rules tell. `cards` is there only for the seat that may see them. */
import type { GameEvent } from "../../shell/game";
import type { Action, Good } from "./cards/types";
import type { Phase } from "./view";

interface Moved {
  seat: number;
  count: number;
  cards?: string[];
}

interface Arguments {
  round: { round: number };
  actions: { seat: number; actions: Action[] };
  phase: { phase: Phase; repeat: boolean };
  start_world: { seat: number; card: string };
  preset_hand: { seat: number; cards: string[] };
  reshuffled: { count: number };
  drew: Moved & { card: string | null };
  discarded: Moved;
  explored: Moved;
  kept: Moved;
  revealed: { seat: number; card: string };
  passed: { seat: number; phase: Phase };
  gave_up: { seat: number; card: string };
  placed: Moved & { card: string };
  conquered: { seat: number; card: string };
  windfall: { seat: number; card: string; good: Good };
  sold: { seat: number; card: string | null; world: string; count: number };
  consumed: { seat: number; card: string; position: number; worlds: string[]; vp: number };
  consumed_cards: Moved & { card: string; vp: number };
  gambled: { seat: number; card: string; hit: boolean };
  produced: { seat: number; worlds: string[] };
  ending: { ending: string };
}

export type RaceEvent = { [Key in keyof Arguments]: { key: Key } & Arguments[Key] }[keyof Arguments];

/** Flattened, so that checking `key` narrows the arguments. */
export function read(event: GameEvent): RaceEvent {
  return { ...event.args, key: event.key } as RaceEvent;
}
