/** The guide's small dialect of Markdown, read into data that is only ever shown as text. See docs/guide.md. */

export interface Span {
  text: string;
  style?: "bold" | "italic";
  /** The id of a section of the rules. */
  to?: string;
}

export type Block =
  | { is: "text" | "heading" | "differs" | "reading" | "tip"; spans: Span[] }
  | { is: "bullets" | "steps"; items: Span[][] }
  | { is: "table"; rows: Span[][][] }
  | { is: "figure"; caption: string; ids: string[] };

export interface Section {
  id: string;
  title: string;
  blocks: Block[];
}

const INLINE = /\*\*(?<bold>.+?)\*\*|\b_(?<italic>.+?)_\b|\[(?<link>[^\]]+)\]\(#(?<to>[\w-]+)\)/g;
/** The number by which the engine's tests cite a ruling. Readers do not see it. */
const RULING = /\s*\{\d+\}/g;
const ITEM = /^(?:-|\d+\.) +/m;

export function spansOf(source: string): Span[] {
  const text = source.replace(RULING, "").replace(/\s+/g, " ").trim();
  const spans: Span[] = [];
  let from = 0;
  for (const { 0: whole, index, groups: { bold, italic, link = "", to } = {} } of text.matchAll(INLINE)) {
    spans.push({ text: text.slice(from, index) });
    if (to) spans.push({ text: link, to });
    else
      for (const inner of spansOf(bold ?? italic ?? ""))
        spans.push({ ...inner, style: bold ? "bold" : "italic" });
    from = index + whole.length;
  }
  return [...spans, { text: text.slice(from) }].filter((span) => span.text);
}

/** The items of a list, each on one line. */
export const itemsOf = (list: string): string[] =>
  list
    .split(ITEM)
    .slice(1)
    .map((item) => item.replace(/\s+/g, " ").trim());

function blockOf(source: string): Block {
  const [, caption, ids] = /^!\[(.+)\]\((.+)\)$/s.exec(source) ?? [];
  if (caption && ids) return { is: "figure", caption, ids: ids.split(",") };
  if (source.startsWith("### ")) return { is: "heading", spans: spansOf(source.slice(4)) };
  if (source.search(ITEM) === 0)
    return { is: source.startsWith("-") ? "bullets" : "steps", items: itemsOf(source).map(spansOf) };
  if (source.startsWith("|")) {
    const lines = source.split("\n").filter((_, at) => at !== 1);
    return { is: "table", rows: lines.map((line) => line.split("|").slice(1, -1).map(spansOf)) };
  }
  if (!source.startsWith(">")) return { is: "text", spans: spansOf(source) };
  const note = source.replace(/^> ?/gm, "");
  const is = note.startsWith("! ") ? "differs" : note.startsWith("? ") ? "reading" : "tip";
  return { is, spans: spansOf(is === "tip" ? note : note.slice(2)) };
}

/** A file, cut at its headings of the form `## Title {#id}`. */
export function chaptersOf(file: string): { id: string; title: string; body: string }[] {
  const chapters = file.replaceAll("\r", "").split(/^## /m).slice(1);
  return chapters.map((chapter) => {
    const [, title, id, body = ""] = /^([^\n]+) \{#([\w-]+)\}\n(.*)/s.exec(chapter) ?? [];
    if (!title || !id) throw new Error(`This heading needs an {#id}: ${chapter.split("\n")[0]}`);
    return { id, title, body: body.trim() };
  });
}

export const sectionsOf = (file: string): Section[] =>
  chaptersOf(file).map(({ id, title, body }) => ({ id, title, blocks: body.split(/\n{2,}/).map(blockOf) }));

export const plain = (spans: readonly Span[]): string => spans.map(({ text }) => text).join("");

/** Every run of text in a block: its paragraph, items or cells. */
export function runsOf(block: Block): Span[][] {
  if (block.is === "figure") return [[{ text: block.caption }]];
  if (block.is === "table") return block.rows.flat();
  return "items" in block ? block.items : [block.spans];
}

export interface Term {
  id: string;
  name: string;
  /** In the other language. */
  alias: string;
  meaning: Span[];
  section: string;
}

/** Both languages list their terms in one order. A term's address comes from its English name. */
export function termsOf(file: string, other: string, english: string): Term[] {
  const read = (text: string) =>
    itemsOf(text).map((item) => {
      const [, name, meaning, section] = /^\*\*(.+?)\*\*: (.+) \{#([\w-]+)\}$/.exec(item) ?? [];
      if (!name || !meaning || !section) throw new Error(`Write "**Term**: meaning {#section}": ${item}`);
      return { name, meaning: spansOf(meaning), section };
    });
  const [aliases, ids] = [read(other), read(english)];
  return read(file).map((term, at) => ({
    ...term,
    alias: aliases[at]?.name ?? "",
    id: (ids[at] ?? term).name.toLowerCase().replace(/\W+/g, "-"),
  }));
}
