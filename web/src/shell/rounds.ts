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

/** The round that an event begins or goes back to: null for the set-up, and undefined for any other event. */
function roundOf({ key, args }: GameEvent): number | null | undefined {
  return key === "round" || key === "rewound" ? Number(args.round) || null : undefined;
}

/** The round in which the log ends, or null during the set-up. */
export function lastRound(log: readonly GameEvent[]): number | null {
  const event = log.findLast((it) => roundOf(it) !== undefined);
  return (event && roundOf(event)) ?? null;
}

/** The log's lines from the event at `start` on, split wherever the round changes. */
export function byRound(
  log: readonly GameEvent[],
  describe: (event: GameEvent) => Line | null,
  start = 0,
): Round[] {
  let round: Round = { number: null, index: -1, entries: [] };
  const rounds = [round];
  for (const [index, event] of log.entries()) {
    const number = roundOf(event);
    if (number !== undefined && (event.key === "round" || number !== round.number)) {
      round = { number, index, entries: [] };
      if (index <= start) rounds.length = 0;
      rounds.push(round);
    }
    if (index >= start && event.key !== "round") {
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
  // A round that was played again, after an undo, counts as it last ended.
  const rows = new Map(
    log
      .filter(({ key }) => key === "standings")
      .map(({ args }) => [
        Number(args.round),
        { round: Number(args.round), scores: args.scores as number[] },
      ]),
  );
  const last = lastRound(log) ?? 1;
  return [...[...rows.values()].filter(({ round }) => round < last), { round: last, scores: final }];
}
