import type { Action, Prompt } from "../../../../shell/game";
import { plus, repeated, tally } from "../../map/forces";
import type { Play } from "../../play.svelte";
import { optionText, promptText } from "../../telling";
import type { Force } from "../../view";
import { argumentsOf } from "../options";

/** All that follows an option's verb. */
export const objectOf = (option: string): string => option.slice(option.indexOf(":") + 1);

/** A prompt in words, and the bar's buttons for its options. */
export function ask(play: Play, prompt: Prompt) {
  const words = (option: string): string => optionText(prompt, option, play.session);
  return {
    text: promptText(prompt, play.session),
    words,
    button: (option: string, label = words(option)): Action => ({
      label,
      onclick: () => play.send([option]),
    }),
  };
}

/** For each option with this verb, how many such units the viewer has. Without an area of its own it means `area`. */
export function onOffer(play: Play, prompt: Prompt, verb: string, area: string | null): Force {
  const stock = argumentsOf(prompt, verb).map((words) => {
    const [piece = "", place = area ?? ""] = words;
    return [words.join(":"), play.me?.units[place]?.[piece] ?? 0] as const;
  });
  const picked = ((prompt.context.picked ?? []) as string[]).map((it) => it.replace(`${verb}:`, ""));
  return plus(Object.fromEntries(stock), tally(picked), -1);
}

export const optionsFor = (verb: string, counts: Force): string[] =>
  Object.entries(counts).flatMap(([key, count]) => repeated(`${verb}:${key}`, count));
