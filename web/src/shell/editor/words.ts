/** A pack's keys and values in words. Each game names its own, in `editor/locales`. */
import { t, type Args } from "../../shared/i18n.svelte";
import { optional } from "../words";
import type { Note } from "./editor";

const NOWHERE = { line: null, component: null, field: null };
const OF_FIELDS = ["keys", "key", "part"];
const OF_VALUES = "choices actions action other kind do counted size feature".split(" ");

export function wordsFor(game: string) {
  const own = (key: string) => optional(`${game}-editor-${key}`) ?? optional(`editor-${key}`);
  const field = (name: string, record = "") => own(`key-${record}-${name}`) ?? own(`key-${name}`);
  const value = (it: unknown, name = "") => own(`is-${name}-${it}`) ?? own(`is-${it}`);

  /** The checker lists keys and values as a file spells them. */
  const spelt = (text: string, keys: boolean) =>
    text.replace(/([a-z_]+)(:?)/g, (_, word: string, colon: string) => {
      const said = keys || colon ? (field(word) ?? value(word)) : (value(word) ?? field(word));
      return (said ?? word) + colon;
    });

  return {
    field: (name: string, record?: string): string => field(name, record) ?? name,
    value: (it: unknown, name: string): string => value(it, name) ?? field(String(it)) ?? String(it),
    /** One entry of a list. */
    entry: (name: string): string => own(`one-${name}`) ?? field(name) ?? name,
    /** Without its place, as it is shown there. */
    note({ key, args }: Note): string {
      const said = Object.entries(args).map(([name, it]) =>
        [...OF_FIELDS, ...OF_VALUES].includes(name)
          ? [name, spelt(String(it), OF_FIELDS.includes(name))]
          : [name, it],
      );
      const all: Args = { ...Object.fromEntries(said), ...NOWHERE };
      const text = optional(`editor-${key}`, all) ?? t(key, all).replace(t("pack-where", NOWHERE), "").trim();
      return text.charAt(0).toUpperCase() + text.slice(1);
    },
  };
}
