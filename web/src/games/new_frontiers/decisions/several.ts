/** Decisions that tick several of the viewer's worlds, for which the rules ask one at a time. */
import { describePrompt, say } from "../telling";
import {
  barring,
  keyOf,
  PASS,
  subjectOf,
  type Barred,
  type Decision,
  type Situation,
  type Zone,
} from "./decision";

/** Exactly `context.left` of them or, where the prompt can be passed, up to that many. */
export function chooseSeveral(
  { prompt, catalogue, picks }: Situation,
  zones: Zone[],
  barred: Barred,
): Decision {
  const options = prompt.options.filter((option) => option !== PASS);
  const optional = options.length < prompt.options.length;
  const left = Number(prompt.context.left);
  const ticked = picks ?? [];
  const offers = barring(barred);
  for (const option of options) {
    const state = ticked.includes(option) ? "chosen" : "open";
    for (const zone of zones) offers.set(keyOf(zone, subjectOf(option)), { state });
  }
  const short = ticked.length < left;
  return {
    text: describePrompt(prompt, catalogue),
    detail: say("ticked", { count: ticked.length, total: left }),
    batch: short ? (optional && ticked.length ? [...ticked, PASS] : null) : ticked,
    secondary: optional ? { label: say("pass"), option: PASS } : undefined,
    offers,
    choices: [],
    pick(key) {
      const option = options.find((it) => subjectOf(it) === subjectOf(key)) ?? "";
      return ticked.includes(option)
        ? ticked.filter((it) => it !== option)
        : [...ticked, option].slice(-left);
    },
  };
}
