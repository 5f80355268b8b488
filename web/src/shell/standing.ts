/** A log only grows. This is what is left of it after its undos. */
import type { GameEvent, Return } from "../api/types";

const STRUCK: GameEvent = { key: "struck", args: {} };

/** Each event that was taken back gives way to a blank, so that the rest keep their places. */
export function standingLog(log: readonly GameEvent[], returns: readonly Return[]): readonly GameEvent[] {
  if (!returns.length) return log;
  const standing = [...log];
  // From the end, since going back to a position can bring back what an earlier undo took.
  for (const { event, start, end } of returns.toReversed()) {
    if (event < log.length && standing[event] !== STRUCK) standing.fill(STRUCK, start, end);
  }
  return standing;
}
