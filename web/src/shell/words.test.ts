import { afterEach, expect, test } from "vitest";
import type { Seat } from "../api/types";
import { language, LANGUAGES, t } from "../shared/i18n.svelte";
import { bundles } from "../shared/messages";
import { times } from "../shared/random";
import { SHELF } from "./front/shelf";
import { seatNames } from "./names";
import { optional } from "./words";

afterEach(() => void (language.current = "en"));

test("every key that the shell spells out has a message", () => {
  const files = import.meta.glob<string>(["./**/*.{ts,svelte}", "!**/*.test.ts"], {
    query: "?raw",
    import: "default",
    eager: true,
  });
  const used = Object.values(files).flatMap((text) => text.match(/(?<=\bt\(")[\w-]+/g) ?? []);
  expect(used).toContain("prompt-confirm");
  expect(used.filter((key) => !bundles.en.hasMessage(key))).toEqual([]);
});

test.each(Object.keys(SHELF))("%s has a title and a blurb", (game) => {
  expect([optional(`game-${game}`), optional(`game-${game}-blurb`)]).not.toContain(undefined);
});

test("Polish counts points in all three forms", () => {
  language.current = "pl";
  expect([1, 22, 12].map((count) => t("end-points", { count }))).toEqual([
    "1 punkt",
    "22 punkty",
    "12 punktów",
  ]);
});

test.each(LANGUAGES)("bots of one level have distinct names in %s", (tongue) => {
  language.current = tongue;
  const names = seatNames(times<Seat>(8, () => ({ kind: "bot", name: null, bot: "easy" })));
  expect(new Set(names).size).toBe(8);
  for (const name of names)
    expect(name).toMatch({ en: /^\w+ \(easy bot\)$/, pl: /^\w+ \(łatwy bot\)$/ }[tongue]);
});

test("namesakes and the nameless are told apart by seat", () => {
  const seats = ["Host", null, "Host"].map((name): Seat => ({ kind: "person", name, bot: null }));
  expect(seatNames(seats)).toEqual(["Host (1)", "Player 2", "Host (3)"]);
});
