import { beforeEach, expect, test, vi } from "vitest";
import { counted, FakeSocket, table } from "./fakes";
import { Live, PATIENCE, type LinkState } from "./live";
import { LONGEST_DELAY } from "./retry";
import type { Frame } from "./types";

let states: LinkState[];
let cursors: number[];
let live: Live;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  [FakeSocket.all, states, cursors] = [[], [], []];
  live = new Live("live", "secret", {
    onstate: (state) => states.push(state),
    onframe: ({ table }) => cursors.push(table.cursor),
  });
  return () => live.close();
});

function delayAfterDrop(): number {
  const before = Date.now();
  FakeSocket.latest.drop();
  vi.advanceTimersToNextTimer();
  return Date.now() - before;
}

test("resumes from its cursor after a drop", () => {
  FakeSocket.latest.onopen?.();
  FakeSocket.latest.tell({ cursor: 7 }, [counted(1)]);
  delayAfterDrop();
  FakeSocket.latest.onopen?.();
  FakeSocket.latest.tell({ cursor: 9 });
  expect(FakeSocket.all.map(({ sent }) => sent)).toEqual([
    [{ token: "secret", after: 0, patches: true }],
    [{ token: "secret", after: 7, patches: true }],
  ]);
  expect(states).toEqual(["online", "offline", "online"]);
});

test("patches the table, and leaves the frames that it has handed on as they were", () => {
  const frames: Frame[] = [];
  const patched = new Live("live", null, { onstate: () => {}, onframe: (frame) => frames.push(frame) });
  const view = (ore: number) => ({ players: [{ ore: 1 }, { ore }], round: 1 });
  FakeSocket.latest.tell({ view: view(1) });
  const patch = [
    [["view", "players", 1], { ore: 2 }],
    [["cursor"], 1],
  ];
  FakeSocket.latest.onmessage?.({ data: JSON.stringify({ patch, events: [counted(1)] }) });
  patched.close();
  expect(frames).toEqual([
    { table: table({ view: view(1) }), events: [] },
    { table: table({ view: view(2), cursor: 1 }), events: [counted(1)] },
  ]);
});

test("waits longer after each failure, up to a limit, and starts over after a frame", () => {
  const delays = Array.from({ length: 12 }, delayAfterDrop);
  expect(delays.slice(0, 5)).toEqual(delays.slice(0, 5).toSorted((a, b) => a - b));
  expect(Math.max(...delays)).toBeGreaterThan(LONGEST_DELAY / 2);
  expect(Math.max(...delays)).toBeLessThanOrEqual(LONGEST_DELAY);
  FakeSocket.latest.tell({});
  expect(delayAfterDrop()).toBeLessThan(Math.min(...delays.slice(1)));
});

test.each([
  [4401, "bad-token"],
  [4404, "missing"],
])("gives up after close code %i", (code, state) => {
  FakeSocket.latest.drop(code);
  live.reconnect();
  vi.runAllTimers();
  expect([states, FakeSocket.all.length]).toEqual([[state], 1]);
});

test("replaces a socket that never answers", () => {
  vi.advanceTimersByTime(PATIENCE + LONGEST_DELAY);
  expect(FakeSocket.all.map(({ closed }) => closed)).toEqual([true, false]);
  expect(states).toEqual(["offline"]);
});

test("ignores a replaced socket, so that no event comes twice", () => {
  const old = FakeSocket.latest;
  live.reconnect();
  old.tell({ cursor: 3 });
  FakeSocket.latest.tell({ cursor: 3 });
  expect(cursors).toEqual([3]);
});

test("stays closed", () => {
  FakeSocket.latest.drop();
  live.close();
  vi.runAllTimers();
  expect(FakeSocket.all).toHaveLength(1);
});
