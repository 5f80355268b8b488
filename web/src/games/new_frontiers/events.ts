/** The events that the rules tell, as far as the table acts on them. */
import type { GameEvent } from "../../shell/game";
import type { Action, FrontiersView, GoalId, Good } from "./view";

interface Amounts {
  tile: string | null;
  credits: number;
  vp: number;
  colonists: number;
}

interface BySeat {
  seated: { mat: number; credits: number };
  home: { world: string };
  selected: { action: Action };
  gained: Amounts;
  paid: Amounts;
  moved: { place: number };
  explored: { world: string };
  drew: { worlds: string[] };
  discarded: { worlds: string[] };
  developed: { tile: string; price: number };
  settled: { world: string; price: number };
  conquered: { world: string; price: number };
  replaced: { world: string; old: string };
  recruited: { colonists: number };
  windfall: { world: string; good: Good };
  produced: { worlds: string[]; goods: Good[] };
  sold: { world: string; good: Good; price: number };
  consumed: { tile: string; worlds: string[] };
  spent_goods: { tile: string; worlds: string[] };
  gave_up: { tile: string };
  boosted: { military: number };
  goal_kept: { goal?: GoalId };
  goal_revealed: { goal: GoalId };
  stocked_good: { world: string; good: Good };
  stocked_world: { world: string };
  stocked_credits: { credits: number };
}

type Arguments = { [Key in keyof BySeat]: BySeat[Key] & { seat: number } } & {
  round: { round: number };
  offered: { worlds: string[] };
  produce_passed_over: { credits: number };
  last_round: { ending: FrontiersView["endings"][number] };
};

export type FrontiersEvent = { [Key in keyof Arguments]: { key: Key } & Arguments[Key] }[keyof Arguments];
export type SeatEvent = Extract<FrontiersEvent, { seat: number }>;

/** Flattened, so that checking `key` narrows the arguments. */
export const read = ({ key, args }: GameEvent) => ({ ...args, key }) as FrontiersEvent;
