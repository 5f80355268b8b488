import type { GameEvent, Line } from "./game";

export interface Entry extends Line {
  index: number;
}

export interface Round {
  /** Null for the set-up, before the first round. */
  number: number | null;
  index: number;
  entries: Entry[];
}

/** A long game has thousands of events, so the log holds the last few pages of this many. */
export const PAGE = 200;
const PAGES = 3;

/** Where the log begins unless more is asked for. It moves on a page at a time. */
export function recentStart(length: number): number {
  return Math.max(0, Math.floor(length / PAGE) - PAGES) * PAGE;
}

/** The log's lines from the event at `start` on, split at each `round` event. */
export function byRound(
  log: readonly GameEvent[],
  describe: (event: GameEvent) => Line | null,
  start = 0,
): Round[] {
  let round: Round = { number: null, index: -1, entries: [] };
  const rounds = [round];
  for (const [index, event] of log.entries()) {
    if (event.key === "round") {
      round = { number: Number(event.args.round), index, entries: [] };
      if (index <= start) rounds.length = 0;
      rounds.push(round);
    } else if (index >= start) {
      const line = describe(event);
      if (line) round.entries.push({ ...line, index });
    }
  }
  return rounds.filter(({ number, entries }) => number !== null || entries.length);
}

export interface Standing {
  round: number;
  scores: number[];
}

/** The scores after each round, ending on the final ones. */
export function standings(log: readonly GameEvent[], final: number[]): Standing[] {
  const rows = log
    .filter(({ key }) => key === "standings")
    .map(({ args }) => ({ round: Number(args.round), scores: args.scores as number[] }));
  const last = Number(log.findLast(({ key }) => key === "round")?.args.round ?? 1);
  return [...rows.filter(({ round }) => round < last), { round: last, scores: final }];
}
