import type { ImperiumSession } from "./view";

/** Prompts that may come between the pieces of one gesture without ending it. */
const INTERRUPTIONS = ["window", "target"];

/** The rest of a batch that the server has not taken yet. */
export class Plan {
  #rest = $state.raw<readonly string[]>([]);
  #kinds: readonly string[] = [];
  #turn = "";
  readonly #session: () => ImperiumSession;

  constructor(session: () => ImperiumSession) {
    this.#session = session;
  }

  /** Whether the open prompt is about to be answered, and so need not be shown. */
  get answering(): boolean {
    const { prompt } = this.#session();
    const [next] = this.#rest;
    if (!prompt || next === undefined || this.#turn !== this.#now()) return false;
    return this.#kinds.includes(prompt.kind) && prompt.options.includes(next);
  }

  async start(options: readonly string[], kinds: readonly string[]): Promise<void> {
    const { prompt, busy, send } = this.#session();
    if (!prompt || busy) return;
    // The answer to an interruption leaves the plan that it interrupted in place.
    if (this.#rest.length && INTERRUPTIONS.includes(prompt.kind)) return void (await send(options));
    this.#kinds = [prompt.kind, "pay", ...kinds];
    this.#turn = this.#now();
    await this.#send(options);
  }

  /** To be called whenever a prompt is open and nothing is on its way. */
  resume(): void {
    const { prompt } = this.#session();
    if (!prompt || !this.#rest.length) return;
    if (this.answering) void this.#send(this.#rest);
    else if (!INTERRUPTIONS.includes(prompt.kind) || this.#turn !== this.#now()) this.drop();
  }

  drop(): void {
    this.#rest = [];
  }

  async #send(options: readonly string[]): Promise<void> {
    this.#rest = [];
    const applied = await this.#session().send(options);
    this.#rest = applied ? options.slice(applied) : [];
  }

  #now(): string {
    const { round, phase, active } = this.#session().view;
    return `${round} ${phase} ${active}`;
  }
}
