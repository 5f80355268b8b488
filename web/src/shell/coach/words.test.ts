import { afterEach, expect, test } from "vitest";
import type { Advice } from "../../api/types";
import { language, LANGUAGES } from "../../shared/i18n.svelte";
import { sources } from "../../shared/messages";
import { named, percent, points, reason } from "./words";

afterEach(() => void (language.current = "en"));

const move = (name: string, changes: Advice["changes"]): Advice => ({
  options: [],
  name,
  note: "",
  then: [],
  chance: 0.5,
  changes,
});
const measures = (tongue: (typeof LANGUAGES)[number]) =>
  sources(tongue).flatMap((text) => [...text.matchAll(/^(?!problem|house)(\w+)-coach-(\S+) =/gm)]);

test("no estimate reads as a certainty", () => {
  expect([0, 0.004, 0.006, 0.5, 0.994, 1].map(percent)).toEqual(["<1%", "<1%", "1%", "50%", "99%", ">99%"]);
});

test("a gap follows the language", () => {
  language.current = "pl";
  expect(points(0.0423)).toBe("4,2");
});

test("seats get their names", () => {
  expect(named("{1}, {0}", { nameOf: (seat) => (seat ? "$& {0}" : "Ola") })).toBe("$& {0}, Ola");
});

test.each(LANGUAGES)("every measure takes a signed count in %s", (tongue) => {
  language.current = tongue;
  expect(measures(tongue).length).toBeGreaterThan(20);
  for (const [, game = "", measure = ""] of measures(tongue)) {
    expect(reason(game, move("A", { [measure]: 2 }))).toContain("+2 ");
    expect(reason(game, move("A", { [measure]: -1.5 }))).toMatch(/−1[.,]5 /);
  }
});

test("a move that changes nothing is compared with another, and an unknown measure is left out", () => {
  const [, game = "", measure = ""] = measures("en")[0] ?? [];
  const idle = move("Pass", { unknown: 3 });
  expect(reason(game, idle, move("Build", { [measure]: 2 }))).toMatch(/Build.*−2 /);
  expect(reason(game, idle, move("Build", {}))).toBeNull();
});
