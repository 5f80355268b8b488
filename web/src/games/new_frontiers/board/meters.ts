import type { Meter } from "../view";

/** From 0 at the start to 1 at the ending, whichever way the meter runs. */
export function progress({ start, now, end, triggered }: Meter): number {
  return triggered ? 1 : Math.max(0, Math.min(1, (now - start) / (end - start)));
}
