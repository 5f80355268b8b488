/** What the parts of an open guide share. */
import { createContext } from "svelte";
import type { Book, Entry } from "./guide";

export interface Reader {
  readonly book: Book;
  readonly entries: readonly Entry[];
  /** It lies over a table, and so leaves the address bar alone. */
  readonly overTable: boolean;
  /** The attributes of a link to a place in the guide. */
  link(...rest: string[]): { href: string; onclick(event: MouseEvent): void };
  go(...rest: string[]): void;
}

export const [getReader, setReader] = createContext<Reader>();

/** Brings the piece that an address names into sight, and the keyboard with it. */
export function reveal(node: HTMLElement): void {
  node.focus({ preventScroll: true });
  node.scrollIntoView({ block: "start" });
}
