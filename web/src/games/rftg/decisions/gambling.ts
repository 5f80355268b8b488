/** Gambling World: the numbers to guess, with their chances. */
import { language } from "../../../shared/i18n.svelte";
import type { Power } from "../cards/types";
import { stateOf, type Choice, type Offer, type Question } from "./decision";

/** The share of each cost or defense among the cards that this seat cannot place. */
export function chances({ view, me, catalogue }: Question): Map<number, number> {
  const placed = view.players.flatMap((it, seat) => [...it.tableau, ...(seat === me.seat ? [] : it.shown)]);
  const seen = [...placed, ...me.hand, ...me.discards, ...view.open_discards];
  const numbers = Object.values(catalogue.cards).flatMap((card) => {
    const unseen = card.copies - seen.filter((id) => id === card.id).length;
    return Array.from({ length: unseen }, () => card.defense ?? card.cost ?? 0);
  });
  return new Map(
    numbers.map((number) => [number, numbers.filter((it) => it === number).length / numbers.length]),
  );
}

export function guesses(question: Question, power: Extract<Power, { type: "gamble" }>, picks: string[]) {
  const odds = chances(question);
  const chance = (number: number) => odds.get(number) ?? 0;
  const percent = new Intl.NumberFormat(language.current, { style: "percent" });
  const numbers = Array.from({ length: power.highest - power.lowest + 1 }, (_, at) => power.lowest + at);
  const likeliest = numbers.reduce((best, number) => (chance(number) > chance(best) ? number : best));
  const guess = picks.find((key) => key.startsWith("guess:")) ?? `guess:${likeliest}`;
  const choices = numbers.map((number): Choice => ({
    key: `guess:${number}`,
    label: String(number),
    note: percent.format(chance(number)),
  }));
  const offers = new Map(choices.map(({ key }): [string, Offer] => [key, { state: stateOf(key, [guess]) }]));
  return { guess, choices, offers };
}
