/** Options are words joined by colons, such as `land:infantry:quann`. */
import type { Prompt } from "../../../shell/game";
import type { Play } from "../play.svelte";

/** What follows the verb, for each of the prompt's options that begins with it. */
export function argumentsOf(prompt: Prompt, verb: string): string[][] {
  return prompt.options
    .map((it) => it.split(":"))
    .flatMap(([first, ...rest]) => (first === verb ? [rest] : []));
}

/** The first word after the verb, once each. */
export function objectsOf(prompt: Prompt, verb: string): string[] {
  return [...new Set(argumentsOf(prompt, verb).flatMap((words) => words.slice(0, 1)))];
}

export function optionWords(play: Play, option: string): string {
  const [verb = "", ...rest] = option.split(":");
  const [first = "", area = "", seat = ""] = rest;
  if (verb === "player") return play.session.nameOf(Number(first));
  if (verb === "amount") return first;
  if (verb === "unit")
    return `${play.name(first)} · ${play.name(area)} · ${play.session.nameOf(Number(seat))}`;
  return (rest.length ? rest : [verb]).map(play.name).join(" · ");
}
