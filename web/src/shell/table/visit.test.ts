import { beforeEach, expect, test, vi } from "vitest";
import { FakeSocket, prompt, table } from "../../api/fakes";
import type { Prompt } from "../../api/types";
import { Visit } from "./visit.svelte";

beforeEach(() => {
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("location", { origin: "http://localhost" });
});

/** What the screen can show in a reaction window, given the second seat's prompts. */
function seen(pass_delay: number, prompts: Prompt[]) {
  FakeSocket.all = [];
  const visit = new Visit("table", ["one", "two"]);
  const house_rules = { ...table().house_rules, pass_delay };
  FakeSocket.all.forEach((it, seat) => it.tell({ seat, house_rules, prompts: seat ? prompts : [] }));
  const { inWindow, wanting, asked } = visit;
  visit.close();
  return { inWindow, wanting, asked };
}

test("a held window looks the same whether or not someone at the device can react", () => {
  expect(seen(5, [])).toEqual({ inWindow: true, wanting: true, asked: true });
  expect(seen(5, [prompt("card")])).toEqual(seen(5, []));
});

test("a window that is not held brings the curtain down only for a reason", () => {
  expect([seen(0, []).wanting, seen(0, [prompt("card")]).wanting]).toEqual([false, true]);
});
