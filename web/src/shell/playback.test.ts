import { beforeEach, expect, test, vi } from "vitest";
import { counted, table } from "../api/fakes";
import { times } from "../shared/random";
import { BACKLOG_LIMIT, OWN_LIMIT, Playback, type Director } from "./playback.svelte";

const LENGTH = 1000;
const rivals = (count: number) => times(count, () => counted(1));

function start(changes: Partial<Director<number>> = {}): Playback<number> {
  return new Playback(table(), [], {
    duration: () => LENGTH,
    pace: () => 1,
    advance: (view) => view + 1,
    ...changes,
  });
}

/** The view at each step, until nothing is current. */
function watch(playback: Playback<number>): number[] {
  const views = [];
  for (; playback.current; vi.advanceTimersToNextTimer()) views.push(playback.view);
  return views;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.clearAllTimers();
});

test("advances the view event by event, and ends each frame on the server's", () => {
  const playback = start();
  playback.push(table({ view: 30 }), rivals(3));
  playback.push(table({ view: 50 }), rivals(2));
  expect([playback.log.length, playback.behind]).toEqual([1, true]);
  expect(watch(playback)).toEqual([1, 2, 30, 31, 50]);
  expect([playback.log.length, playback.behind]).toEqual([5, false]);
});

test("shows the final view throughout a frame that goes back, as its events start from another position", () => {
  const playback = start();
  playback.push(table({ view: 30 }), [{ key: "rewound", args: { seat: 0, round: 1 } }, ...rivals(2)]);
  expect(watch(playback)).toEqual([30, 30, 30]);
});

test("shows the final view throughout when the game has no reducer", () => {
  const playback = start({ advance: undefined });
  playback.push(table({ view: 30 }), rivals(2));
  expect(watch(playback)).toEqual([30, 30]);
});

test("keeps a frame without events in its place", () => {
  const playback = start();
  playback.push(table({ view: 20 }), rivals(2));
  playback.push(table({ view: 21 }), []);
  expect([...watch(playback), playback.view]).toEqual([1, 20, 21]);
});

test("scales each event by the pace", () => {
  const playback = start({ pace: () => 0.5 });
  playback.push(table(), rivals(2));
  expect(playback.current).toMatchObject({ index: 0, duration: LENGTH / 2 });
  vi.advanceTimersByTime(LENGTH / 2);
  expect(playback.current?.index).toBe(1);
});

test("shows everything at once at pace 0", () => {
  const advance = vi.fn();
  const playback = start({ pace: () => 0, advance });
  playback.push(table({ view: 30 }), rivals(3));
  expect(advance).not.toHaveBeenCalled();
  expect([playback.view, playback.log.length, playback.current]).toEqual([30, 3, null]);
});

test("skips to the latest position without losing a line", () => {
  const playback = start();
  playback.push(table({ view: 30 }), rivals(3));
  playback.skip();
  expect([playback.view, playback.log.length, playback.behind, vi.getTimerCount()]).toEqual([
    30,
    3,
    false,
    0,
  ]);
});

test.each([50, 2000])("catches up with a backlog of %i events", (count) => {
  const playback = start();
  playback.push(table({ view: -1 }), rivals(count));
  vi.advanceTimersByTime(BACKLOG_LIMIT);
  expect([playback.view, playback.log.length]).toEqual([-1, count]);
});

test("hurries only the events that the player's own move opens with", () => {
  const playback = start();
  playback.push(table(), [counted(0), counted(1), counted(0)], true);
  const durations = times(3, () => {
    const duration = playback.current?.duration;
    vi.advanceTimersToNextTimer();
    return duration;
  });
  expect(durations).toEqual([OWN_LIMIT, LENGTH, LENGTH]);
});
