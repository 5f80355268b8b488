import { beforeEach, expect, test, vi } from "vitest";
import { counted, FakeSocket, prompt, table } from "../api/fakes";
import { LONGEST_DELAY } from "../api/retry";
import type { GameModule } from "./game";
import { FRAME_WAIT, Room } from "./room.svelte";
import { TableSession } from "./session.svelte";
import { explain } from "./words";

const LENGTH = 1000;
const game: GameModule = { table: vi.fn(), describe: ({ key }) => ({ text: key }), duration: () => LENGTH };
const fetch = vi.fn<typeof globalThis.fetch>();

let room: Room;
let session: TableSession;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal(
    "fetch",
    fetch.mockReset().mockImplementation(async () => Response.json({ applied: 1 })),
  );
  vi.stubGlobal("location", { origin: "http://localhost" });
  vi.stubGlobal("document", { hidden: false });
  FakeSocket.all = [];
  room = new Room("table", "secret");
  FakeSocket.latest.tell({ prompts: [prompt("first")] });
  session = new TableSession(room, table({ prompts: [prompt("first")] }), game, null);
  return () => room.close();
});

test("holds the next prompt back until playback has caught up", () => {
  FakeSocket.latest.tell({ prompts: [prompt("second")] }, [counted(1), counted(1), counted(1)]);
  expect(session.prompt).toBeNull();
  vi.advanceTimersByTime(2 * LENGTH);
  expect(session.prompt?.id).toBe("second");
});

test("holds the result back too", () => {
  const result = { scores: [1, 2], winners: [1], endings: [], breakdown: [] };
  FakeSocket.latest.tell({ result }, [counted(1), counted(1)]);
  expect(session.result).toBeNull();
  session.skip();
  expect(session.result).toEqual(result);
});

test("keeps an open prompt, as the same object, while another seat moves", () => {
  const open = session.prompt;
  FakeSocket.latest.tell({ prompts: [prompt("first")] }, [counted(1), counted(1)]);
  expect(session.prompt).toBe(open);
  vi.runAllTimers();
  expect(session.prompt).toBe(open);
});

test("offers the next prompt at once after the player's own move, whatever was still playing", async () => {
  FakeSocket.latest.tell({ prompts: [prompt("first")] }, [counted(1), counted(1), counted(1)]);
  const sent = session.send(["up"]);
  FakeSocket.latest.tell({ prompts: [prompt("second")] }, [counted(0)]);
  expect(await sent).toBe(1);
  expect([session.prompt?.id, session.busy]).toEqual(["second", false]);
});

test("offers asides only once playback has caught up", () => {
  FakeSocket.latest.tell({ asides: { id: "aside", options: ["wave"] } }, [counted(1), counted(1)]);
  expect(session.asides).toEqual([]);
  session.skip();
  expect(session.asides).toEqual(["wave"]);
});

test("sends an aside, waits for the table to show it, and keeps the open prompt", async () => {
  const open = session.prompt;
  FakeSocket.latest.tell({ prompts: [prompt("first")], asides: { id: "aside", options: ["wave"] } });
  const sent = session.sendAside(["wave"]);
  await vi.advanceTimersByTimeAsync(0);
  expect([fetch.mock.calls[0]?.[1]?.body, session.busy]).toEqual([
    '{"prompt":"aside","options":["wave"]}',
    true,
  ]);
  FakeSocket.latest.tell({ prompts: [prompt("first")], asides: { id: "next", options: ["bow"] } });
  expect([await sent, session.asides]).toEqual([1, ["bow"]]);
  expect(session.prompt).toBe(open);
});

test("sends one move for a double click, and stays busy until the table shows it", async () => {
  void session.send(["up"]);
  expect(await session.send(["up"])).toBe(0);
  await vi.advanceTimersByTimeAsync(FRAME_WAIT - 1);
  expect([fetch.mock.calls.length, session.busy]).toEqual([1, true]);
});

test("repeats an unacknowledged move unchanged, and is offline meanwhile", async () => {
  fetch.mockRejectedValueOnce(new TypeError()).mockResolvedValueOnce(new Response("", { status: 502 }));
  const sent = session.send(["up"]);
  await vi.advanceTimersByTimeAsync(0);
  expect(room.state).toBe("offline");
  FakeSocket.latest.tell({});
  await vi.advanceTimersByTimeAsync(LONGEST_DELAY);
  expect([await sent, room.state]).toEqual([1, "online"]);
  expect(fetch.mock.calls.map(([, init]) => init?.body)).toEqual(
    Array(3).fill('{"prompt":"first","options":["up"]}'),
  );
});

test("replaces the socket when an acknowledged move brings no frame", async () => {
  const sent = session.send(["up"]);
  await vi.advanceTimersByTimeAsync(FRAME_WAIT);
  expect(FakeSocket.all).toHaveLength(2);
  FakeSocket.latest.tell({});
  expect(await sent).toBe(1);
});

test.each([
  ["illegal_move", "The rules do not allow that move. Nothing has changed."],
  ["from_a_newer_server", "Something went wrong. Please try again."],
])("puts the refusal %s into a sentence, and keeps the prompt", async (code, sentence) => {
  const headers = { "Content-Type": "application/problem+json" };
  fetch.mockResolvedValueOnce(Response.json({ code, causes: [] }, { status: 422, headers }));
  expect(await session.send(["down"])).toBe(0);
  expect([explain(session.failure), session.prompt?.id, fetch.mock.calls.length]).toEqual([
    sentence,
    "first",
    1,
  ]);
});

test("words an undo itself", () => {
  expect(session.describe({ key: "undone", args: { seat: 1 } })).toEqual({
    seat: 1,
    text: "Vega takes back a choice.",
  });
  expect(session.describe({ key: "undone", args: { seat: 0 } })?.text).toBe("You take back a choice.");
});

test.each([
  [0, null],
  [1, expect.objectContaining({ code: "cannot_undo" })],
])(
  "an undo that is refused after a lost reply has worked only if the log has the seat's own (%i)",
  async (seat, failure) => {
    const events = [{ key: "undone", args: { seat } }];
    const headers = { "Content-Type": "application/problem+json" };
    fetch
      .mockRejectedValueOnce(new TypeError("lost"))
      .mockResolvedValueOnce(new Response('{"code": "cannot_undo"}', { status: 409, headers }))
      .mockResolvedValueOnce(Response.json({ events, cursor: 1 }));
    FakeSocket.latest.tell({ undo: "u1" });
    const undoing = session.undo();
    await vi.advanceTimersByTimeAsync(LENGTH);
    FakeSocket.latest.tell({ undo: null }, events);
    await undoing;
    expect([session.failure, session.busy]).toEqual([failure, false]);
  },
);
