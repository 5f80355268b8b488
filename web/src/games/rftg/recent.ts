import type { GameEvent } from "../../shell/game";
import { read } from "./events";

export interface Recent {
  /** Known only for the viewer's own seat. */
  drawn: string[];
  placed: string[];
}

/** What a seat has done since it last showed its action cards. It stays marked while the next are chosen. */
export function recent(log: readonly GameEvent[], seat: number): Recent {
  const done: Recent = { drawn: [], placed: [] };
  const start = log.findLastIndex(({ key, args }) => key === "actions" && args.seat === seat);
  if (start < 0) return done;
  for (const event of log.slice(start).map(read)) {
    if (!("seat" in event) || event.seat !== seat) continue;
    if (event.key === "drew" || event.key === "kept") done.drawn.push(...(event.cards ?? []));
    if (event.key === "gambled" && event.hit) done.drawn.push(event.card);
    if (event.key === "placed" || event.key === "conquered") done.placed.push(event.card);
  }
  return done;
}
