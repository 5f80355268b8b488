/** Reading and changing a draft, which is never changed in place, so that undo can keep the old ones. */
import type { FieldInfo, Form, Path, Shape, Values } from "./editor";

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((it, step) => (it as Values | null | undefined)?.[step], root);
}

/** `undefined` takes a field, or a list's entry, away. */
export function withValue(root: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  const inner = withValue(valueAt(root, [step]), rest, value);
  if (typeof step === "number") {
    return ((root ?? []) as unknown[]).toSpliced(step, 1, ...(inner === undefined ? [] : [inner]));
  }
  const entries = Object.entries({ ...(root as Values), [step]: inner });
  return Object.fromEntries(entries.filter(([, it]) => it !== undefined));
}

export const isUnder = (path: Path, start: Path): boolean => start.every((step, at) => path[at] === step);
export const isSame = (one: Path, other: Path): boolean => one.length === other.length && isUnder(one, other);

export const fieldsOf = (form: Form, record = ""): FieldInfo[] => form.records[record]?.fields ?? [];

/** A value to start from, other than `usual`. */
export function blank(form: Form, blanks: Record<string, Values>, shape: Shape, usual?: unknown): unknown {
  const { kind, least = 0, most = 0, choices, item, record = "" } = shape;
  if (kind === "flag") return !usual;
  if (kind === "choice") return choices?.find((it) => it !== usual);
  if (kind === "number") return Math.min(most, Math.max(least, Number(usual ?? 0) + 1));
  if (item) return Array.from({ length: least || 1 }, () => blank(form, blanks, item));
  if (kind !== "record") return null;
  const needed = fieldsOf(form, record).filter((it) => it.required);
  return {
    ...Object.fromEntries(needed.map((it) => [it.name, blank(form, blanks, it.shape)])),
    ...blanks[record],
  };
}

/** The fields that only some kinds of this record take, and those of them that its own kind does. */
export function byKind(form: Form, record: string, values: Values): { some: string[]; own: string[] } {
  const kinds = Object.entries(form.records[record]?.kinds ?? {});
  return {
    some: kinds.flatMap(([, fields]) => Object.values(fields).flat()),
    own: kinds.flatMap(([name, fields]) => fields[String(values[name])] ?? []),
  };
}

/** Turned into another kind, a record loses the fields that the new one does not take. */
export function withKind(form: Form, record: string, values: Values, name: string, kind: unknown): Values {
  const rivals = Object.keys(form.records[record]?.kinds ?? {});
  const turned = { ...values, ...Object.fromEntries(rivals.map((it) => [it, undefined])), [name]: kind };
  const { some, own } = byKind(form, record, turned);
  const kept = ([field, it]: [string, unknown]) =>
    it !== undefined && (own.includes(field) || !some.includes(field));
  return Object.fromEntries(Object.entries(turned).filter(kept));
}

export interface Piece {
  path: Path;
  record: string;
  values: Values;
  standIn: "no" | "partly" | "wholly";
}

export interface Section {
  /** A list of the pack, or "boards" for the pieces of which there is one. */
  name: string;
  shape?: Shape;
  pieces: Piece[];
}

function pieceAt(pack: Values, path: Path, record: string): Piece {
  const values = valueAt(pack, path) as Values;
  const partly = (values.reconstructed as unknown[] | undefined)?.length;
  return {
    path,
    record,
    values,
    standIn: values.source === "reconstructed" ? "wholly" : partly ? "partly" : "no",
  };
}

/** A piece is a record that says where its figures come from. */
export function sectionsOf(form: Form, pack: Values): Section[] {
  const singles = (record: string, path: Path): Piece[] =>
    fieldsOf(form, record).some(({ name }) => name === "source")
      ? [pieceAt(pack, path, record)]
      : fieldsOf(form, record).flatMap(({ name, shape }) =>
          shape.record ? singles(shape.record, [...path, name]) : [],
        );
  const lists = fieldsOf(form, form.root).flatMap(({ name, shape }) => {
    const record = shape.item?.record;
    if (!record) return [];
    return {
      name,
      shape,
      pieces: (pack[name] as Values[]).map((_, at) => pieceAt(pack, [name, at], record)),
    };
  });
  const boards = singles(form.root, []);
  return boards.length ? [{ name: "boards", pieces: boards }, ...lists] : lists;
}

/** `stem_1`, or the next that none of these has. */
export function freeId(stem: string, taken: readonly unknown[]): string {
  let number = 1;
  while (taken.includes(`${stem}_${number}`)) number++;
  return `${stem}_${number}`;
}
