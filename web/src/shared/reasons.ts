/**
 * Why a move is refused or a piece is dimmed travels through a game as a plain sentence, often inside a longer one.
 * This remembers which message each such sentence came from, so that whatever shows it can link to the rule.
 */
const KEPT = 2000;
const keys = new Map<string, string>();

export const isReason = (key: string): boolean => /-(why|refusal|not-yet)-/.test(key);

export function noteReason(key: string, sentence: string): void {
  keys.delete(sentence);
  keys.set(sentence, key);
  if (keys.size > KEPT) keys.delete(keys.keys().next().value ?? "");
}

/** The key of the first reason in the text. */
export function reasonIn(text: string): string | undefined {
  const found = [...keys.keys()].filter((sentence) => text.includes(sentence));
  found.sort((a, b) => text.indexOf(a) - text.indexOf(b) || b.length - a.length);
  return keys.get(found[0] ?? "");
}
