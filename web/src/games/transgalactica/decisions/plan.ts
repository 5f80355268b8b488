/**
 * One gesture can answer several prompts. The engine skips a question with one answer, and a reward may ask
 * its own in between, so the later answers wait for their prompts and are not sent as one batch.
 */
import type { Prompt } from "../../../shell/game";

export interface Answer {
  kind: string;
  option: string;
  /** Tells one payment from another. */
  source?: string;
}

/** What a reward may ask in the middle of an action. Any other prompt means that the plan is over. */
const INTERRUPTIONS = ["resources", "pay", "deal", "choose", "track"];

/** The plan's answer to this prompt, if it has one, and what is left of the plan. */
export function consult(
  plan: readonly Answer[],
  prompt: Prompt,
): { option?: string; rest: readonly Answer[] } {
  const at = plan.findIndex(
    ({ kind, source }) => kind === prompt.kind && (!source || source === prompt.context.source),
  );
  const answer = plan[at];
  if (!answer) return { rest: INTERRUPTIONS.includes(prompt.kind) ? plan : [] };
  if (!prompt.options.includes(answer.option)) return { rest: [] };
  return { option: answer.option, rest: plan.slice(at + 1) };
}
