/** What the decisions about cards have in common. Each function is called while its component starts. */
import type { Prompt } from "../../../../shell/game";
import { offered } from "../../cards/choice";
import type { Bar, Play } from "../../play.svelte";
import { optionText, promptText } from "../../telling";

interface Asked {
  play: Play;
  prompt: Prompt;
}

export interface Answer extends Pick<Bar, "text" | "detail" | "onclear"> {
  /** What Confirm sends, or null while the choice is incomplete. */
  batch: readonly string[] | null;
  /** The kinds of prompt, beyond this one and `pay`, that the batch goes on to answer. */
  kinds?: readonly string[];
  label?: string;
}

/** Keeps the bar true to the answer so far. Passing or abstaining, where offered, is its second button. */
export function asking(asked: () => Asked, answer: () => Answer): void {
  $effect(() => {
    const { play, prompt } = asked();
    const { batch, kinds, label, text, ...rest } = answer();
    const out = prompt.options.find((it) => it === "pass" || it === "abstain");
    play.bar = {
      ...rest,
      text: text ?? promptText(prompt, play.session),
      confirm: { label, disabled: !batch, onclick: () => batch && play.send(batch, kinds) },
      secondary: out
        ? { label: optionText(prompt, out, play.session), onclick: () => play.send([out]) }
        : undefined,
    };
  });
}

/** One card out of those that a prompt offers. It may be clicked wherever it lies on the table. */
export class OneCard {
  id = $state<string | null>(null);
  readonly ids: string[];
  readonly option: string | null;

  constructor(
    asked: () => Asked,
    verbs: (prompt: Prompt) => string[],
    first?: (ids: string[]) => string | undefined,
  ) {
    const options = $derived(
      verbs(asked().prompt).flatMap((verb) =>
        offered(asked().prompt.options, verb).map((id) => [id, `${verb}:${id}`] as const),
      ),
    );
    this.ids = $derived(options.map(([id]) => id).filter((id, at, all) => all.indexOf(id) === at));
    this.option = $derived(options.find(([id]) => id === this.id)?.[1] ?? null);
    this.id = first?.(this.ids) ?? null;
    $effect(() => {
      const chosen = this.id === null ? [] : [this.id];
      asked().play.cards = { glowing: this.ids, chosen, onpick: (id) => (this.id = id) };
    });
  }

  get batch(): string[] | null {
    return this.option === null ? null : [this.option];
  }
}

export const numberIn = (prompt: Prompt, name: string): number => Number(prompt.context[name] ?? 0);

export const listIn = <T = string>(prompt: Prompt, name: string): T[] => (prompt.context[name] ?? []) as T[];
