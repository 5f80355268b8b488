import { expect, test, vi } from "vitest";
import { counted } from "../api/fakes";
import { byRound, PAGE, recentStart, standings } from "./rounds";

const round = (number: number) => ({ key: "round", args: { round: number } });
const standing = (number: number, scores: number[]) => ({
  key: "standings",
  args: { round: number, scores },
});
const LOG = [counted(0), round(1), counted(1), standing(1, [1, 2]), round(2), counted(0)];

test("groups lines by round, after the set-up, and leaves out events without words", () => {
  const rounds = byRound(LOG, ({ key }) => (key === "counted" ? { text: key } : null));
  expect(rounds.map(({ number, entries }) => [number, entries.map(({ index }) => index)])).toEqual([
    [null, [0]],
    [1, [2]],
    [2, [5]],
  ]);
});

test("an undo into an earlier round takes the log and the chart back with it", () => {
  const rewound = { key: "rewound", args: { seat: 0, round: 1 } };
  const back = [...LOG, rewound, counted(1)];
  const rounds = byRound(back, ({ key }) => (key === "standings" ? null : { text: key }));
  expect(rounds.map(({ number, entries }) => [number, entries.length])).toEqual([
    [null, 1],
    [1, 1],
    [2, 1],
    [1, 2],
  ]);
  expect(standings(back, [3, 3])).toEqual([{ round: 1, scores: [3, 3] }]);
  expect(standings([...back, standing(1, [4, 0]), round(2)], [5, 1])).toEqual([
    { round: 1, scores: [4, 0] },
    { round: 2, scores: [5, 1] },
  ]);
});

test("words only the events from a start on, under the round that they belong to", () => {
  const describe = vi.fn(({ key }: { key: string }) => (key === "counted" ? { text: key } : null));
  const rounds = byRound([...LOG, counted(1)], describe, 6);
  expect(rounds.map(({ number, entries }) => [number, entries.map(({ index }) => index)])).toEqual([
    [2, [6]],
  ]);
  expect(describe).toHaveBeenCalledOnce();
});

test("keeps a short log whole, and a long one to its last pages", () => {
  expect([0, 4 * PAGE - 1, 4 * PAGE, 50 * PAGE + 1].map(recentStart)).toEqual([0, 0, PAGE, 47 * PAGE]);
});

test.each([[LOG], [[...LOG, standing(2, [3, 3])]]])("the race ends once, on the final scores", (log) => {
  expect(standings(log, [5, 4])).toEqual([
    { round: 1, scores: [1, 2] },
    { round: 2, scores: [5, 4] },
  ]);
});
