/** The contract between the pack editor and a game, whose `editor/Page.svelte` gives it an `EditorModule`. */
import type { Component } from "svelte";
import type { components } from "../../api/schema";

type Schemas = components["schemas"];

export type Checked = Schemas["DraftChecked"];
export type FieldInfo = Schemas["PackField"];
export type Form = Schemas["PackForm"];
export type Note = Schemas["PackNote"];
export type Shape = Schemas["PackShape"];

/** A record of a pack, as far as it has been filled in. */
export type Values = Record<string, unknown>;
export type Path = readonly (string | number)[];

export interface EditorModule<Catalogue = unknown> {
  /** Draws a piece of a sound pack, and says what it does. */
  Preview: Component<{ catalogue: Catalogue; path: Path; id: string }>;
  /** For a piece that has no name of its own. */
  nameOf?(catalogue: Catalogue, path: Path, id: string): string | undefined;
  /** By record: what a new one starts as, where the least value of each field would be a mistake. */
  blanks: Record<string, Values>;
  /** Fields, as `Record.field`, that are not for people to fill in. */
  hidden?: readonly string[];
  /** Lists of choices in which one may come twice. The others are check boxes. */
  repeats: readonly string[];
  /** By record: a form that is its own drawing. */
  forms?: Record<string, Component<{ path: Path }>>;
  /** Brings the hidden fields in step, after each change. */
  tidy?(pack: Values): Values;
}
