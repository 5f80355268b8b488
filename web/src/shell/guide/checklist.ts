/** A set-up file, worked out for one table. See docs/guide.md. */
import { chaptersOf, itemsOf, spansOf, type Span } from "./text";

export interface Checklist {
  /** The ways of playing that change something for this many players. */
  variants: { id: string; name: string }[];
  parts: { id: string; title: string; steps: { id: string; spans: Span[] }[] }[];
}

/** `counts` are the numbers of players that the game takes, and `chosen` the variants in use. */
export function checklistOf(
  file: string,
  counts: readonly number[],
  players: number,
  chosen: readonly string[],
): Checklist {
  const chapters = chaptersOf(file);
  const relevant = new Set<string>();

  function step(item: string): Span[] | undefined {
    const [, condition = "", text = ""] = /^(?:\{if (.+?)\} )?(.+)/.exec(item) ?? [];
    const words = condition.split(" ").filter(Boolean);
    const sizes = words.map(Number).filter(Boolean);
    if (sizes.length && !sizes.includes(players)) return undefined;
    const wishes = words.filter((word) => !Number(word));
    for (const wish of wishes) relevant.add(wish.replace("!", ""));
    if (wishes.some((wish) => chosen.includes(wish.replace("!", "")) === wish.startsWith("!")))
      return undefined;
    return spansOf(
      text.replace(/\{(.*?\|.*?)\}/g, (whole, list: string) => {
        const values = list.split("|");
        if (values.length !== counts.length) throw new Error(`Give a value for each player count: ${whole}`);
        return values[counts.indexOf(players)] ?? "";
      }),
    );
  }

  const parts = chapters
    .filter(({ id }) => id !== "variants")
    .map(({ id, title, body }) => ({
      id,
      title,
      steps: itemsOf(body).flatMap((item, at) => {
        const spans = step(item);
        return spans ? { id: `${id}-${at}`, spans } : [];
      }),
    }));
  const variants = itemsOf(chapters.find(({ id }) => id === "variants")?.body ?? "").map((item) => {
    const [id = "", name = ""] = item.split(": ");
    return { id, name };
  });
  return { variants: variants.filter(({ id }) => relevant.has(id)), parts };
}
