/** The pack being edited: its draft, kept at every change, and what the server last made of it. */
import { createContext } from "svelte";
import { insist, request } from "../../api/http";
import { language } from "../../shared/i18n.svelte";
import { recall, remember } from "../storage";
import type { Checked, EditorModule, Form, Note, Path, Shape, Values } from "./editor";
import { blank, isSame, isUnder, sectionsOf, valueAt, withValue, type Piece } from "./values";
import { wordsFor } from "./words";

const PAUSE_MS = 200;
const UNDOS = 200;

interface Kept {
  pack: Values;
  /** The last draft that had no mistakes. */
  sound?: Values;
  /** The file that we last gave the new-table form. */
  file?: string;
}

export interface Chosen {
  name: string;
  text: string;
}

const checkDraft = (game: string, pack: unknown) =>
  request<Checked>(`games/${game}/pack/draft`, null, { pack });

export class Desk {
  pack = $state.raw<Values>({});
  /** The piece that is open. */
  path = $state.raw<Path>([]);
  notes = $state.raw<Note[]>([]);
  /** Of the draft as it stands, so null while it is being checked or has mistakes. */
  file = $state<string | null>(null);
  drawn = $state.raw<{ pack: Values; catalogue: unknown }>();
  checking = $state(true);
  error = $state.raw<unknown>(null);
  history = $state.raw<Values[]>([]);
  /** Whether there is work that opening another pack would replace. */
  edited = $state(false);
  /** A pack that was chosen for tables since this draft was last saved. */
  other = $state.raw<Chosen>();

  readonly words;
  readonly sections = $derived.by(() => sectionsOf(this.form, this.pack));
  readonly pieces = $derived(this.sections.flatMap((it) => it.pieces));
  readonly mistakes = $derived(this.notes.filter((it) => !it.warning));

  #kept: Omit<Kept, "pack"> = {};
  #typing = "";
  #changed = false;
  #request = new AbortController();

  constructor(
    readonly game: string,
    readonly module: EditorModule,
    readonly form: Form,
  ) {
    this.words = wordsFor(game);
  }

  /** With the draft of last time, or else the pack chosen for tables, or else the game's own. */
  async start(): Promise<void> {
    const kept = recall<Kept>(`editor.${this.game}`);
    const chosen = recall<Chosen>(`pack.${this.game}`);
    if (kept?.pack) {
      [this.pack, this.#kept, this.edited] = [kept.pack, kept, true];
      this.other = chosen?.text === kept.file ? undefined : chosen;
      this.#changed = Boolean(kept.sound) && JSON.stringify(kept.sound) !== JSON.stringify(kept.pack);
      return this.#check();
    }
    const checked = await checkDraft(this.game, chosen?.text ?? null);
    this.pack = checked.pack ?? {};
    this.#take(checked);
  }

  /** A file's text, or with null the game's own pack. Gives the mistakes of one that no form could show. */
  async open(text: string | null): Promise<Note[]> {
    const { pack, notes } = await checkDraft(this.game, text);
    if (!pack) return notes.filter((it) => !it.warning);
    this.set([], pack);
    this.other = undefined;
    return [];
  }

  get = (path: Path): unknown => valueAt(this.pack, path);
  blank = (shape: Shape, usual?: unknown): unknown => blank(this.form, this.module.blanks, shape, usual);
  notesAt = (path: Path): Note[] => this.notes.filter((it) => isSame(it.path, path));
  isWrong = (path: Path): boolean => this.mistakes.some((it) => isUnder(it.path, path));

  /** Changes that are `typed` into one field in a row are undone together. */
  set(path: Path, value: unknown, typed = false): void {
    const typing = typed ? path.join(".") : "";
    if (!typing || typing !== this.#typing) this.history = [...this.history.slice(-UNDOS), this.pack];
    this.#typing = typing;
    const changed = withValue(this.pack, path, value) as Values;
    this.#turnTo(this.module.tidy?.(changed) ?? changed);
  }

  undo(): void {
    const last = this.history.at(-1);
    [this.history, this.#typing] = [this.history.slice(0, -1), ""];
    if (last) this.#turnTo(last);
  }

  look(path: Path): void {
    this.path = path;
    if (this.mistakes.length) void this.#check();
  }

  /** Makes this the pack of new tables and of the score pad. */
  choose(): void {
    if (!this.file) return;
    remember(`pack.${this.game}`, { name: this.fileName, text: this.file });
    [this.#kept.file, this.other] = [this.file, undefined];
    this.#keep();
  }

  get fileName(): string {
    return `${this.game}-box.yaml`;
  }

  nameOf({ path, values }: Piece): string {
    const own = (language.current === "pl" && values.name_pl) || values.name;
    const drawn = this.drawn && this.module.nameOf?.(this.drawn.catalogue, path, String(values.id));
    return String(own || drawn || values.id || this.words.field(String(path.at(-1))));
  }

  #turnTo(pack: Values): void {
    [this.pack, this.file, this.edited, this.#changed] = [pack, null, true, true];
    this.#keep();
    void this.#check(PAUSE_MS);
  }

  #keep(): void {
    remember(`editor.${this.game}`, { ...this.#kept, pack: this.pack });
  }

  #take({ pack, notes, file, catalogue }: Checked): void {
    // A missing key is told of at its record, and shown at its field.
    this.notes = notes.map((it) =>
      it.key === "pack-missing" && it.path.at(-1) !== it.args.key
        ? { ...it, path: [...it.path, String(it.args.key)] }
        : it,
    );
    [this.file, this.checking] = [file, false];
    if (!pack || !file) return;
    this.drawn = { pack, catalogue };
    this.#kept.sound = this.pack;
    if (this.#changed) this.choose();
  }

  async #check(pause = 0): Promise<void> {
    this.#request.abort();
    const { signal } = (this.#request = new AbortController());
    const fail = (error: unknown) => void (signal.aborted || (this.error = error));
    const ask = (pack: unknown) => insist(() => checkDraft(this.game, pack), signal, fail);
    this.checking = true;
    await new Promise((done) => setTimeout(done, pause));
    try {
      const checked = signal.aborted ? undefined : await ask(this.pack);
      if (!checked || signal.aborted) return;
      this.error = null;
      this.#take(checked);
      if (checked.file) return;
      for (const trial of this.#trials()) {
        const { pack, catalogue } = await ask(trial);
        if (signal.aborted) return;
        if (pack && catalogue) return void (this.drawn = { pack, catalogue });
      }
    } catch (error) {
      fail(error);
    }
  }

  /** A mistake elsewhere must not stop the open piece from being drawn, so it is tried in a sound pack. */
  *#trials(): Generator<unknown> {
    const { sound } = this.#kept;
    const piece = this.path.length && !this.isWrong(this.path) && this.get(this.path);
    if (sound && piece) yield withValue(sound, this.path, piece);
    if (sound && !this.drawn) yield sound;
  }
}

export const [getDesk, setDesk] = createContext<Desk>();
