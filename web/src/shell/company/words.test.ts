import { afterEach, expect, test } from "vitest";
import { table } from "../../api/fakes";
import type { Proposal, Said } from "../../api/types";
import { language } from "../../shared/i18n.svelte";
import { progressOf, requestOf } from "./proposals";
import { noteOf } from "./talk.svelte";

afterEach(() => void (language.current = "en"));

const names = ["Ola", "Jan", "Ewa"];
const proposal = (changes: Partial<Proposal>): Proposal => ({
  id: 1,
  kind: "undo",
  by: 0,
  seat: null,
  cursor: null,
  agreed: [0],
  awaited: [1, 2],
  ripe_at: null,
  lapses_at: null,
  ...changes,
});

test.each([
  ["en", "undo", 0, "You ask to undo, back to the set-up."],
  ["en", "undo", null, "Ola asks to undo, back to the set-up."],
  ["en", "abandon", 0, "You ask to abandon the game."],
  ["en", "stand_in", 0, "You ask for a bot to stand in for Jan."],
  ["en", "stand_in", 1, "Ola asks for a bot to stand in for you."],
  ["pl", "undo", 0, "Prosisz o cofnięcie gry do etapu przygotowania."],
  ["pl", "abandon", 1, "Ola prosi o przerwanie gry."],
  ["pl", "stand_in", 1, "Ola prosi o bota na twoje miejsce."],
  ["pl", "stand_in", 2, "Ola prosi o bota na miejsce, które zajmuje Jan."],
] as const)("in %s, a proposal of kind %s addresses seat %s rightly", (tongue, kind, reader, words) => {
  language.current = tongue;
  const seat = kind === "stand_in" ? 1 : null;
  expect(requestOf(proposal({ kind, seat }), { names, reader }, [])).toBe(words);
});

test("a reader who has yet to answer is not called by name", () => {
  expect([0, 1].map((reader) => progressOf(proposal({}), { names, reader }))).toEqual([
    "Yet to answer: Jan and Ewa.",
    "Yet to answer: you and Ewa.",
  ]);
});

test.each([
  ["en", "Jan objected to handing the seat to a bot."],
  ["pl", "Jan nie zgadza się oddać miejsca botowi."],
] as const)("in %s, whoever keeps their own seat is named once", (tongue, words) => {
  language.current = tongue;
  const said: Said = { seat: 1, name: "Jan", at: 0, to: null, text: "", note: "stand_in_declined", about: 1 };
  expect(noteOf(said, table())).toBe(words);
});

test("Polish never puts a name after “gracza”, which gives a nameless seat “gracza Gracz 3”", () => {
  const files = import.meta.glob<string>("../../**/pl/*.ftl", {
    query: "?raw",
    import: "default",
    eager: true,
  });
  const text = Object.values(files).join("\n");
  expect(text).toContain("note-stood_in");
  expect(text.match(/.*gracz(a|owi|em|u) \{ \$(?!number).*/g)).toBeNull();
});
