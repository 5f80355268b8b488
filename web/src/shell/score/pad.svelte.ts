/** A score pad: what was entered, kept at every change, and the server's count of it. */
import { insist, request } from "../../api/http";
import type { components } from "../../api/schema";
import type { Language } from "../../shared/messages";
import { recall, remember } from "../storage";

type Schemas = components["schemas"];

export type Column = Schemas["PadColumn"];
export type Counted = Schemas["PadCounted"];
export type Entries = Required<Schemas["PadEntries"]>;
export type Field = Schemas["PadField"];

export interface Sheet {
  players: number;
  names: string[];
  table: Entries;
  /** For the most players, so that lowering their number loses nothing. */
  seats: Entries[];
}

const PAUSE_MS = 80;
const empty = (): Entries => ({ numbers: {}, lists: {}, picks: {} });

export class Pad {
  sheet: Sheet;
  counted = $state.raw<Counted>();
  counting = $state(true);
  error = $state.raw<unknown>(null);
  /** What was last cleared, until it is put back. */
  cleared = $state.raw<Sheet>();
  readonly pack;

  constructor(
    readonly game: string,
    readonly most: number,
  ) {
    this.pack = recall<{ name: string; text: string }>(`pack.${game}`);
    this.sheet = $state(recall<Sheet>(`score.${game}`) ?? this.#fresh(2, []));
  }

  #fresh(players: number, names: string[]): Sheet {
    return { players, names, table: empty(), seats: Array.from({ length: this.most }, empty) };
  }

  /** The same people often play again. */
  clear(): void {
    const last = (this.cleared = $state.snapshot(this.sheet));
    this.sheet = this.#fresh(last.players, [...last.names]);
  }

  restore(): void {
    [this.sheet, this.cleared] = [this.cleared ?? this.sheet, undefined];
  }

  /** For an effect, which then follows every entry. */
  count(language: Language): () => void {
    const sheet = $state.snapshot(this.sheet);
    remember(`score.${this.game}`, sheet);
    const options = this.pack ? { pack: this.pack.text } : {};
    const asked = { language, options, table: sheet.table, players: sheet.seats.slice(0, sheet.players) };
    const asking = new AbortController();
    const fail = (error: unknown) => void (asking.signal.aborted || (this.error = error));
    this.counting = true;
    const timer = setTimeout(() => {
      insist(() => request<Counted>(`games/${this.game}/score`, null, asked), asking.signal, fail).then(
        (counted) => {
          if (!asking.signal.aborted) [this.counted, this.counting, this.error] = [counted, false, null];
        },
        fail,
      );
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }
}
