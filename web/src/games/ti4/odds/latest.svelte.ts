import { onDestroy, untrack } from "svelte";
import { insist, Problem } from "../../../api/http";
import type { Answer } from "./records";

const PAUSE = 120;

/** The answer to a question that keeps changing. Make it while a component is being set up. */
export class Latest {
  /** The last one that came, which stands while the next is `pending`. */
  answer = $state.raw<Answer | null>(null);
  problem = $state.raw<Problem | null>(null);
  pending = $state(false);
  #attempt = $state(0);
  #cancel = () => {};

  /**
   * `question` gives null when there is nothing to ask, and undefined to keep the last answer. It is asked
   * again whenever `version` changes.
   */
  constructor(
    question: () => object | null | undefined,
    ask: (question: object) => Promise<Answer | null>,
    version: () => unknown = () => null,
  ) {
    const text = $derived(JSON.stringify(question()) as string | undefined);
    const when = $derived(version());
    $effect(() => {
      void [when, this.#attempt];
      if (text === undefined) return;
      this.#cancel();
      const asked: object | null = JSON.parse(text);
      this.pending = asked !== null;
      if (!asked) return this.#settle(null, null);
      const outdated = new AbortController();
      const failed = (problem: unknown) => {
        if (!(problem instanceof Problem)) throw problem;
        if (!outdated.signal.aborted) this.#settle(null, problem);
      };
      const send = () =>
        insist(() => ask(asked), outdated.signal, failed).then((answer) => {
          if (!outdated.signal.aborted) this.#settle(answer, null);
        }, failed);
      const timer = setTimeout(send, untrack(() => this.answer) ? PAUSE : 0);
      this.#cancel = () => {
        outdated.abort();
        clearTimeout(timer);
      };
    });
    onDestroy(() => this.#cancel());
  }

  retry = (): void => void this.#attempt++;

  #settle(answer: Answer | null, problem: Problem | null): void {
    [this.answer, this.problem, this.pending] = [answer, problem, false];
  }
}
