import type { ImperiumSession } from "./view";

/** Prompts that may come between the pieces of one gesture without ending it. */
const INTERRUPTIONS = ["react"];
/** Options after which the player may be offered a reaction, at which the server would refuse the batch. */
const OPENS_WINDOW = /^(activate|sustain):/;
/** Events after which the player should think again. */
const NEWS = ["played", "used", "rolled", "traded", "undone", "rewound", "turn"];

/** The rest of a gesture, which the server has not taken yet. */
export class Plan {
  #dropped: readonly string[] = [];
  #rest = $state.raw<readonly string[]>([]);
  #answered = $state("");
  /** The request that is on its way was sent by the plan, and not by the player. */
  #following = $state(false);
  #sending = $state(false);
  #kinds: readonly string[] = [];
  #logLength = 0;
  readonly #session: () => ImperiumSession;

  constructor(session: () => ImperiumSession) {
    this.#session = session;
  }

  /** Whether the open prompt is about to be answered, and so need not be shown. */
  get answering(): boolean {
    const { prompt } = this.#session();
    if (prompt?.id === this.#answered) return this.#sending && this.#following;
    const [next] = this.#rest;
    if (!prompt || next === undefined || this.#overtaken()) return false;
    return this.#kinds.includes(prompt.kind) && prompt.options.includes(next);
  }

  async start(options: readonly string[], kinds: readonly string[]): Promise<void> {
    const { prompt, busy, send, log } = this.#session();
    if (!prompt || busy) return;
    this.#following = false;
    // The answer to an interruption leaves the plan that it interrupted in place.
    if (this.#rest.length && INTERRUPTIONS.includes(prompt.kind)) return void (await send(options));
    if (!["react", "target"].includes(prompt.kind)) this.#dropped = [];
    this.#kinds = [prompt.kind, "pay", ...kinds];
    this.#logLength = log.length;
    await this.#send(options);
  }

  /** To be called whenever a prompt is open and nothing is on its way. */
  resume(): void {
    const { prompt } = this.#session();
    if (!prompt || this.#sending || !this.#rest.length || prompt.id === this.#answered) return;
    if (this.answering) {
      this.#following = true;
      void this.#send(this.#rest);
    } else if (!INTERRUPTIONS.includes(prompt.kind) || this.#overtaken()) {
      this.#dropped = this.#rest;
      this.#rest = [];
    }
  }

  /** What is left of the gesture, or was when it was cut short, for a decision to start from. */
  get unsent(): readonly string[] {
    return this.#rest.length ? this.#rest : this.#dropped;
  }

  async #send(options: readonly string[]): Promise<void> {
    const { prompt, send } = this.#session();
    const length = options.findIndex((it) => OPENS_WINDOW.test(it)) + 1 || options.length;
    this.#answered = prompt?.id ?? "";
    this.#rest = options.slice(length);
    this.#sending = true;
    const applied = await send(options.slice(0, length));
    this.#sending = false;
    this.#rest = applied ? options.slice(applied) : [];
  }

  #overtaken(): boolean {
    return this.#session()
      .log.slice(this.#logLength)
      .some(({ key }) => NEWS.includes(key));
  }
}
