/** The draft, and the small questions that rewards ask. */
import { spellAmounts, spellEffects } from "../signs/spell";
import { found, RESOURCES, split, type Stock, type TrackId } from "../view";
import { amountsText, helpOf, phraseText, say, ui, whyNot } from "../words";
import { optionsOf, type Asked, type Decision } from "./decision";
import { payingWith } from "./paying";

const MOST_BUTTONS = 6;

const amountsOf = ({ prompt }: Asked) => prompt.context.amounts as Record<string, Stock>;

export function draft(decision: Decision, { view, prompt }: Asked): void {
  const keys = [
    ...view.wealth_offer.map((pair) => `wealth:${pair.join(":")}`),
    ...view.ability_offer.map((it) => `ability:${it}`),
  ];
  for (const key of keys) {
    if (!prompt.options.includes(key)) decision.bar(key, ui(`why-${split(key)[0]}`));
    else if (decision.offer(key, "thing")) decision.answer("draft", key);
  }
  decision.label = ui("take");
}

/** The bundle most like this one that has more of a resource, or less. */
export function nudged(
  all: Record<string, Stock>,
  from: string,
  item: keyof Stock,
  by: 1 | -1,
): string | undefined {
  const now = found(all[from], from);
  const distance = (other: Stock) => RESOURCES.reduce((sum, it) => sum + Math.abs(other[it] - now[it]), 0);
  // The change falls on whichever other resource leaves the bundle most even.
  const spread = (other: Stock) => RESOURCES.reduce((sum, it) => sum + other[it] ** 2, 0);
  return Object.entries(all)
    .filter(([, it]) => Math.sign(it[item] - now[item]) === by)
    .sort(([, a], [, b]) => distance(a) - distance(b) || spread(a) - spread(b))[0]?.[0];
}

/** It suggests what evens out the hold. */
export function takeResources(decision: Decision, asked: Asked): void {
  const all = amountsOf(asked);
  const spread = (id: string) =>
    RESOURCES.reduce((sum, it) => sum + (asked.me[it] + (all[id]?.[it] ?? 0)) ** 2, 0);
  const [usual = ""] = Object.keys(all).toSorted((a, b) => spread(a) - spread(b));
  const wanted = decision.picks.choices.bundle;
  const chosen = wanted && wanted in all ? wanted : usual;
  const choices = Object.entries(all).map(([id, it]) => ({
    id,
    label: ui("take-amounts", { amounts: amountsText(it) }),
    glyphs: spellAmounts(it),
    terse: true,
  }));
  if (choices.length > MOST_BUTTONS) decision.bundles = { all, chosen };
  else decision.choose("bundle", choices, chosen);
  decision.answer("resources", chosen);
  decision.detail = `${choices.find(({ id }) => id === chosen)?.label}.`;
  decision.label = ui("take");
}

export function pay(decision: Decision, asked: Asked): void {
  const ways = Object.values(amountsOf(asked)).sort((a, b) => a.credit - b.credit);
  const way = found(decision.choose("pay", ways.map(payingWith)), "a way to pay");
  decision.answer(asked.prompt.kind, way.id);
  decision.detail = `${way.label}.`;
  decision.label = ui("do-pay");
}

export function chooseEffect(decision: Decision, { box: { catalogue }, prompt }: Asked): void {
  const choices = Object.entries(prompt.context.phrases as Record<string, number>).map(([id, phrase]) => ({
    id,
    label: phraseText(catalogue, phrase),
    glyphs: spellEffects(catalogue.phrases[phrase]?.effects ?? []),
    terse: true,
  }));
  const chosen = found(decision.choose("effect", choices), "a choice");
  decision.answer("choose", chosen.id);
  decision.detail = chosen.label;
}

/** On a phone the tracks lie on two pages, so the tray lists them too. */
export function chooseTrack(decision: Decision, asked: Asked): void {
  const choices = optionsOf(asked, "track").map(([, track]) => ({
    id: `track:${track}`,
    label: say(`action-${track}`),
    glyphs: [{ sign: track as TrackId }],
    terse: true,
  }));
  const thing = choices.length === 1 ? choices[0]?.id : decision.picks.thing;
  for (const { id } of choices) decision.offer(id, "thing");
  decision.groups.push({ name: "thing", choices, chosen: thing });
  if (!thing) return;
  if (choices.length === 1) decision.fix(thing);
  decision.answer("track", thing);
  decision.detail = helpOf(asked.box.catalogue, thing).name;
  decision.climb = { track: split(thing)[1] as TrackId, steps: Number(asked.prompt.context.steps) };
}

export function waive(decision: Decision, asked: Asked): void {
  for (const mission of asked.me.missions) {
    const option = optionsOf(asked, "waive").find((it) => it[1] === mission);
    if (!option) {
      decision.bar(`mission:${mission}`, whyNot(asked.quotes.missions[mission]?.completing.obstacle));
    } else if (decision.offer(`mission:${mission}`, "thing")) {
      decision.answer("waive", option.join(":"));
      decision.detail = ui(`waive-${option[2]}`);
    }
  }
  decision.label = ui("do-complete");
}

export function reuse(decision: Decision, { box, me, prompt }: Asked): void {
  for (const token of me.spent) {
    if (!prompt.options.includes(`reuse:${token}`)) {
      decision.bar(`spent:${token}`, say("why-no_effect"));
    } else if (decision.offer(`spent:${token}`, "thing")) {
      decision.answer("reuse", `reuse:${token}`);
      decision.detail = `${helpOf(box.catalogue, `token:${token}`).name}.`;
    }
  }
  decision.label = ui("do-token");
}
