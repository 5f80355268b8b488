/** Finding words whatever their case and diacritics. */

/** Keeps each letter in its place, so that a match can be marked in the original. Ł has no decomposition. */
export const fold = (text: string): string =>
  text.replace(/[^ -@[-~]/g, (letter) => letter.normalize("NFD").toLowerCase().charAt(0).replace("ł", "l"));

export const wordsOf = (query: string): string[] => fold(query.normalize()).split(/\s+/).filter(Boolean);

/** The items that hold every word, with those whose name holds more of them first. */
export function find<T>(
  items: readonly T[],
  words: readonly string[],
  read: (item: T) => [name: string, ...rest: string[]],
): T[] {
  const found = items.flatMap((item) => {
    const [name = "", ...rest] = read(item).map(fold);
    const whole = [name, ...rest].join(" ");
    if (!words.every((word) => whole.includes(word))) return [];
    return { item, rank: words.filter((word) => name.includes(word)).length };
  });
  return found.toSorted((a, b) => b.rank - a.rank).map(({ item }) => item);
}

/** The passage that holds most of the words. */
export function bestOf(passages: readonly string[], words: readonly string[]): string {
  const hits = passages.map((passage) => words.filter((word) => fold(passage).includes(word)).length);
  return passages[hits.indexOf(Math.max(...hits))] ?? "";
}

/** The text in pieces, of which every second is a match. */
export function marked(text: string, words: readonly string[]): string[] {
  if (!words.length) return [text];
  const literal = words.toSorted((a, b) => b.length - a.length).map((it) => it.replace(/[^\w]/g, "\\$&"));
  let from = 0;
  return fold(text)
    .split(new RegExp(`(${literal.join("|")})`))
    .map(({ length }) => text.slice(from, (from += length)));
}
