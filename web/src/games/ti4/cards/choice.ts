/** How a card takes part in a decision. */
export interface Choice {
  /** It can be chosen, and glows. */
  open?: boolean;
  chosen?: boolean;
  dimmed?: boolean;
  /** The engine's option that it stands for, as a stable hook for tests. */
  option?: string;
  onclick?: (event: MouseEvent) => void;
}

export function toggled<T>(items: readonly T[], item: T, most = Infinity): T[] {
  return items.includes(item) ? items.filter((it) => it !== item) : [...items, item].slice(-most);
}

/** What follows `verb:` in each option that has it. */
export function offered(options: readonly string[], verb: string): string[] {
  return options.filter((it) => it.startsWith(`${verb}:`)).map((it) => it.slice(verb.length + 1));
}

/** `items`, less one for each of `taken`. */
export function without<T>(items: readonly T[], taken: readonly T[]): T[] {
  const left = [...items];
  for (const item of taken) if (left.includes(item)) left.splice(left.indexOf(item), 1);
  return left;
}
