import { describe, expect, it } from "vitest";
import { language, LANGUAGES, t } from "../../shared/i18n.svelte";
import { sources } from "../../shared/messages";
import { isReason, reasonIn } from "../../shared/reasons";
import { SHELF } from "../front/shelf";
import { checklistOf } from "./checklist";
import { openBook, placeOf, textOf } from "./guide";
import { find, marked, wordsOf } from "./search";
import { chaptersOf, plain, runsOf, sectionsOf, type Section } from "./text";

const KEYS = sources("en").flatMap((text) => text.match(/^[a-z][\w-]*(?= *=)/gim) ?? []);

/** All that a translation must keep. */
const outline = (sections: Section[]) =>
  sections.map(({ id, blocks }) => ({
    id,
    blocks: blocks.map((block) => ({
      is: block.is,
      pieces: block.is === "figure" ? block.ids : runsOf(block).length,
      links: runsOf(block).flatMap((run) => run.flatMap(({ to }) => to ?? [])),
    })),
  }));

describe.each(Object.keys(SHELF))("the guide of %s", async (game) => {
  const [en, pl] = await Promise.all([openBook(game, "en", {}), openBook(game, "pl", {})]);
  const ids = en.rules.map(({ id }) => id);
  const listed = (field: "prompts" | "reasons") =>
    Object.values(en.module.chapters).flatMap((it) => it[field]?.split(" ") ?? []);
  const keys = KEYS.filter((key) => key.startsWith(`${game}-`));

  it("has a chapter for each section", () => {
    expect(Object.keys(en.module.chapters)).toEqual(ids);
  });

  it("explains each kind of prompt in one section", () => {
    const kinds = keys.flatMap((key) => /^\w+-prompt-(\w+)$/.exec(key)?.[1] ?? []);
    expect(listed("prompts").sort()).toEqual(kinds.sort());
    for (const kind of kinds) expect(ids).toContain(placeOf(en, ["prompt", kind]).id);
  });

  it("explains each refusal and each reason for a dimmed piece in one section", () => {
    const reasons = keys.filter(isReason);
    expect(
      listed("reasons")
        .map((it) => `${game}-${it}`)
        .sort(),
    ).toEqual(reasons.sort());
    for (const key of reasons) expect(ids).toContain(placeOf(en, ["why", key]).id);
  });

  it("has the same sections, notes, links, rulings and terms in both languages", async () => {
    expect(outline(pl.rules)).toEqual(outline(en.rules));
    expect(outline(pl.aid)).toEqual(outline(en.aid));
    expect(pl.terms.map((it) => [it.id, it.section])).toEqual(en.terms.map((it) => [it.id, it.section]));
    const rulings = async (tongue: "en" | "pl") =>
      chaptersOf(await textOf(game, tongue, "rules")).map(({ body }) => body.match(/\{\d+\}/g));
    expect(await rulings("pl")).toEqual(await rulings("en"));
  });

  it.each([en, pl])("leads only to sections that exist, and shows no markup", ({ rules, aid, terms }) => {
    const spans = [...rules, ...aid].flatMap(({ blocks }) => blocks.flatMap(runsOf)).flat();
    const targets = [...spans.flatMap(({ to }) => to ?? []), ...terms.map((it) => it.section)];
    expect([...targets, ...aid.map(({ id }) => id)].filter((id) => !ids.includes(id))).toEqual([]);
    expect(spans.filter(({ text }) => /[*_{}[\]|#\\>]/.test(text))).toEqual([]);
    expect(new Set(terms.map(({ id }) => id)).size).toBe(terms.length);
  });

  it.each(en.module.players)("has the same checklist in both languages for %i players", (players) => {
    const listOf = (file: string, chosen: string[]) => checklistOf(file, en.module.players, players, chosen);
    const variants = listOf(en.setup, []).variants.map(({ id }) => id);
    for (const chosen of [[], variants]) {
      const [english = [], polish = []] = [en, pl].map(({ setup }) =>
        listOf(setup, chosen).parts.flatMap(({ steps }) => steps),
      );
      expect(polish.map(({ id }) => id)).toEqual(english.map(({ id }) => id));
      expect([...english, ...polish].filter(({ spans }) => /[*{}|]/.test(plain(spans)))).toEqual([]);
    }
  });
});

it("works a checklist out for the players and the variants", () => {
  const file = `## Variants {#variants}\n\n- long: Long\n- duel: Duel\n\n## Table {#table}\n
- Take {4|6} chips.\n- {if 2 duel} Draw.\n- {if !long} Short.\n- {if long} Long.`;
  const read = (players: number, chosen: string[]) => {
    const { variants, parts } = checklistOf(file, [2, 3], players, chosen);
    return [variants.map(({ name }) => name), parts[0]?.steps.map(({ spans }) => plain(spans))];
  };
  expect(read(2, ["duel"])).toEqual([
    ["Long", "Duel"],
    ["Take 4 chips.", "Draw.", "Short."],
  ]);
  expect(read(3, ["duel", "long"])).toEqual([["Long"], ["Take 6 chips.", "Long."]]);
  expect(() => checklistOf(file, [2, 3, 4], 2, [])).toThrow("{4|6}");
});

it("names a heading that has no id", () => {
  expect(() => sectionsOf("## Setting up\n\nText.")).toThrow("Setting up");
});

it("searches whatever the case and the diacritics, names first", () => {
  const items: [string, string][] = [
    ["Ruch", "Liczy się ładowność."],
    ["Ładowność", "Ile wiezie."],
    ["Żeton", "(+1)"],
  ];
  const names = (query: string) => find(items, wordsOf(query), (it) => it).map(([name]) => name);
  for (const query of ["ladownosc", "ŁADOWNOŚĆ", " ładownoŚc ", "ładowność".normalize("NFD")])
    expect(names(query)).toEqual(["Ładowność", "Ruch"]);
  expect([names("ruch ladow"), names("zeton (+"), names("statek")]).toEqual([["Ruch"], ["Żeton"], []]);
  expect(marked("Żółć (+1) i ŁAD", wordsOf("zolc (+ lad"))).toEqual([
    "",
    "Żółć",
    " ",
    "(+",
    "1) i ",
    "ŁAD",
    "",
  ]);
});

it.each(LANGUAGES)("tells which reason a sentence holds in %s", (tongue) => {
  language.current = tongue;
  const why = t("transgalactica-why-full");
  expect(reasonIn(t("transgalactica-table-no-outpost", { why }))).toBe("transgalactica-why-full");
  expect(reasonIn(`${t("rftg-why-used")} ${why}`)).toBe("rftg-why-used");
  expect(reasonIn(t("problem-illegal-move"))).toBeUndefined();
});
