import { expect, it, vi } from "vitest";
import type { GameInfo, Options } from "../../api/types";
import { openDraft, questionsOf, saveDraft, tableOf } from "./draft";

vi.mock("../modules", () => ({
  moduleOf: () => ({
    optionFits: (name: string, _: number, options: Options) => name !== "teams" || !options.quick,
    fields: { teams: { fit: (value: string[] | undefined, players: number) => value?.slice(0, players) } },
  }),
}));

const game = (id: string): GameInfo => ({
  id,
  name: id,
  min_players: 2,
  max_players: 4,
  bots: ["normal"],
  options: [
    { name: "pack", kind: "pack", default: null, choices: [] },
    { name: "quick", kind: "flag", default: false, choices: [] },
  ],
});

it("sends a game's own field as fitted, and only where it is offered", () => {
  const info = game("one");
  const draft = openDraft(info);
  expect(questionsOf(info, draft).map(({ name }) => name)).toEqual(["quick", "teams", "pack"]);
  expect(tableOf(info, draft, "").options).toEqual({ quick: false });
  draft.options.teams = ["a", "b", "c", "d"];
  expect(tableOf(info, draft, "").options).toEqual({ quick: false, teams: ["a", "b", "c"] });
  draft.options.quick = true;
  expect(tableOf(info, draft, "").options).toEqual({ quick: true });
});

it("remembers a game's own field, and leaves the pack to its field", () => {
  const info = game("two");
  saveDraft(info, { ...openDraft(info), options: { teams: ["a"], pack: "game: two" } });
  expect(openDraft(info).options).toEqual({ pack: null, quick: false, teams: ["a"] });
});
