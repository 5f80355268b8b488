import { expect, it } from "vitest";
import { newsOf } from "./news";

it("holds up a rival's card, but not the viewer's own", () => {
  const played = { key: "played", args: { seat: 1, card: "veto" } };
  expect([newsOf(played, 0), newsOf(played, 1)]).toEqual([{ id: "veto", seat: 1 }, null]);
});

it("names a promissory note with its issuer", () => {
  expect(newsOf({ key: "played_note", args: { seat: 1, note: "ceasefire", other: 2 } }, null)?.id).toBe(
    "ceasefire:2",
  );
});

it("holds up a scored objective only if it was secret", () => {
  const scored = (secret: boolean) =>
    newsOf({ key: "scored", args: { seat: 1, objective: "any", secret } }, 0);
  expect([scored(true)?.id, scored(false)]).toEqual(["any", null]);
});
