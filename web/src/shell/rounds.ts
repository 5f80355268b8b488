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

/** The log's lines, split at each `round` event. */
export function byRound(log: readonly GameEvent[], describe: (event: GameEvent) => Line | null): Round[] {
  let round: Round = { number: null, index: -1, entries: [] };
  const rounds = [round];
  for (const [index, event] of log.entries()) {
    if (event.key === "round") {
      round = { number: Number(event.args.round), index, entries: [] };
      rounds.push(round);
    } else {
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
