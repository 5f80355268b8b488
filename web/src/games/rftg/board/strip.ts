import { list, t } from "../../../shared/i18n.svelte";
import { ACTION_PHASES } from "../cards/phases";
import type { Action } from "../cards/types";
import { PHASES, type Phase, type RaceView } from "../view";

export interface Stop {
  phase: Phase;
  /** The second Develop or Settle of the advanced game. */
  repeat: boolean;
  choosers: { seat: number; action: Action }[];
  state: "idle" | "skipped" | "coming" | "current" | "done";
}

/** The round's phases, each with the seats that have its bonus. */
export function strip({ players, stage, repeat }: Pick<RaceView, "players" | "stage" | "repeat">): Stop[] {
  const played = players.flatMap(({ actions }, seat) =>
    actions.map((action, at) => ({ seat, action, again: actions.indexOf(action) < at })),
  );
  const stops = PHASES.flatMap((phase) =>
    [false, true].map((again) => ({
      phase,
      repeat: again,
      choosers: played.filter((it) => ACTION_PHASES[it.action] === phase && it.again === again),
    })),
  ).filter((stop) => !stop.repeat || stop.choosers.length);

  const finished = stage === "discard" || stage === "over";
  const now = finished ? stops.length : stops.findIndex((it) => it.phase === stage && it.repeat === repeat);
  return stops.map((stop, at) => {
    if (!stop.choosers.length) return { ...stop, state: now < 0 ? "idle" : "skipped" };
    return { ...stop, state: at === now ? "current" : at < now ? "done" : "coming" };
  });
}

/** How far the phase has come, and who chose it. */
export function describeStop({ choosers, state }: Stop, nameOf: (seat: number) => string): string {
  return t("rftg-strip-state", { state, names: list(new Set(choosers.map(({ seat }) => nameOf(seat)))) });
}

/** What tells apart the two action cards of a phase. */
export const VARIANTS: Partial<Record<Action, string>> = {
  explore_5: "+5",
  explore_1_1: "+1+1",
  consume_trade: "$",
  consume_x2: "×2",
};
