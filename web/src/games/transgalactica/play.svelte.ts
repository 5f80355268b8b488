/** One player's place at the table: what they have picked, what they are looking at, and sending their answers. */
import { createContext, untrack } from "svelte";
import { MediaQuery } from "svelte/reactivity";
import { openBox, type Box } from "./box";
import { huesOf } from "./cards/shelf";
import { decide } from "./decisions/decide";
import type { Decision, Offer, Picks } from "./decisions/decision";
import { consult, type Answer } from "./decisions/plan";
import { countedBy, standingObstacle } from "./remarks";
import type { ColourSigns } from "./signs/spell";
import { piecesOf } from "./telling";
import { isDrafting, playerAt, type GalaxySession, type GalaxyView, type Help, type Ref } from "./view";
import { helpOf } from "./words";
import { zoneOf, type Zone } from "./zones";

/** A piece in its place. */
export interface Spot {
  ref: Ref;
  /** What a decision calls it, if that is not its `ref`. Null for a copy that is never on offer. */
  key?: string | null;
  /** Whose it is, or whose panel it is part of. */
  seat?: number;
  /** Pieces that are taken with it. */
  beside?: Ref[];
}

const NO_PICKS: Picks = { choices: {} };

export const keyOf = ({ ref, key }: Spot): string | null => (key === undefined ? ref : key);

export class Play {
  readonly narrow = new MediaQuery("width < 1180px");
  readonly #session: () => GalaxySession;

  /** The page of a narrow table. */
  zone = $state<Zone>("map");
  pointed = $state.raw<readonly string[]>([]);
  peek = $state.raw<{ spot: Spot; beside: DOMRect } | null>(null);
  reading = $state.raw<{ row: readonly Spot[]; at: number } | null>(null);
  panelOf = $state<number | null>(null);
  scoreOf = $state<number | null>(null);

  #picked = $state.raw<{ prompt: string; picks: Picks } | null>(null);
  #plan = $state.raw<readonly Answer[]>([]);
  /** How many moves each of the last gestures took, so that Undo takes back a whole one. */
  #gestures = $state<number[]>([]);
  #undoing = $state(false);
  /** The prompt to which the plan's answer is on its way. */
  #answering = $state<string | null>(null);

  readonly box: Box = $derived.by(() => openBox(this.session.catalogue));
  readonly hues: ColourSigns = $derived(huesOf(this.box.catalogue));
  readonly seats: number[] = $derived.by(() => [...this.view.players.keys()]);

  readonly picks: Picks = $derived.by(() =>
    this.#picked && this.#picked.prompt === this.session.prompt?.id ? this.#picked.picks : NO_PICKS,
  );

  /** A gesture is still being played out, so its prompts are not put to the player. */
  readonly working: boolean = $derived.by(() => {
    const { prompt } = this.session;
    if (!prompt) return false;
    return this.#undoing || this.#answering === prompt.id || consult(this.#plan, prompt).option !== undefined;
  });

  readonly decision: Decision | null = $derived.by(() => {
    const { prompt, view } = this.session;
    if (!prompt || !view.me || this.working) return null;
    const asked = { box: this.box, view, me: playerAt(view, view.me.seat), quotes: view.me.quotes, prompt };
    return decide(asked, this.picks);
  });

  /** The pieces of the event being shown. */
  readonly stirring: readonly string[] = $derived.by(() => {
    const moment = this.session.current;
    return moment && !this.session.prompt ? piecesOf(moment.event) : [];
  });

  /** The pieces of a log line under the pointer, or those that the card under it counts. */
  readonly lit: readonly string[] = $derived.by(() =>
    this.peek ? countedBy(this, this.peek.spot.ref) : this.pointed,
  );

  /** The pages that have something to pick. */
  readonly inviting: Zone[] = $derived.by(() =>
    [...(this.decision?.offers ?? [])].flatMap(([key, { state }]) =>
      state === "open" ? (zoneOf(key, this.view) ?? []) : [],
    ),
  );

  constructor(session: () => GalaxySession) {
    this.#session = session;
    $effect(() => {
      const { prompt, busy } = this.session;
      if (prompt && !busy) untrack(() => this.#carryOn());
    });
    const question = $derived(this.working ? undefined : this.session.prompt?.id);
    const drafting = $derived(isDrafting(this.view));
    $effect(() => void (this.zone = drafting ? "draft" : "map"));
    $effect(() => {
      if (question) untrack(() => this.#turnToDecision());
    });
  }

  get session(): GalaxySession {
    return this.#session();
  }

  get view(): GalaxyView {
    return this.session.view;
  }

  nameOf = (seat: number): string => this.session.nameOf(seat);

  help = (ref: Ref): Help => helpOf(this.box.catalogue, ref);

  offer(key: string | null): Offer | undefined {
    return key === null ? undefined : this.decision?.offers.get(key);
  }

  /** Why a piece cannot be picked: for this decision, or else at all. */
  why(spot: Spot): string | undefined {
    const offer = this.offer(keyOf(spot));
    return offer ? offer.why : standingObstacle(this, spot);
  }

  /** A second click puts a piece back, and a double click confirms it. */
  pick(key: string, clicks = 1): void {
    const { slot, state } = this.offer(key) ?? {};
    if (!slot || this.session.busy) return;
    if (clicks === 2 && state === "chosen") return this.confirm();
    const value = state === "chosen" ? undefined : key;
    this.#set(slot === "thing" ? { thing: value, choices: {} } : { ...this.picks, target: value });
    this.peek = null;
  }

  choose(group: string, id: string): void {
    const { picks } = this;
    if (group === "thing") return this.#set({ thing: id, choices: {} });
    // A card decides the mode, so picking a mode puts the card back.
    const target = group === "mode" ? undefined : picks.target;
    this.#set({ ...picks, target, choices: { ...picks.choices, [group]: id } });
    if (group === "mode" && (id === "mark" || id === "mission")) this.zone = "tracks";
  }

  confirm = (): void => {
    const [first, ...rest] = this.decision?.answers ?? [];
    if (first) void this.#begin(() => this.session.send([first.option]), rest);
  };

  decline = (): void => {
    const option = this.decision?.decline?.option;
    if (option) void this.#begin(() => this.session.send([option]));
  };

  aside(option: string): void {
    void this.#begin(() => this.session.sendAside([option]));
  }

  /** What Undo does, where that is more than taking back the last move. */
  get takeBack(): (() => void) | undefined {
    const { thing, target } = this.picks;
    if (target) return () => this.#set({ ...this.picks, target: undefined });
    if (thing) return () => this.#set(NO_PICKS);
    return this.session.canUndo ? () => void this.#undo() : undefined;
  }

  read(row: readonly Spot[], at = 0): void {
    this.peek = null;
    this.reading = { row, at };
  }

  #set(picks: Picks): void {
    const prompt = this.session.prompt?.id;
    if (prompt) this.#picked = { prompt, picks };
  }

  async #begin(send: () => Promise<number>, plan: readonly Answer[] = []): Promise<void> {
    if (this.session.busy) return;
    this.#plan = plan;
    this.#gestures.push(1);
    if (await send()) return;
    this.#plan = [];
    this.#gestures.pop();
  }

  #carryOn(): void {
    const { prompt, log } = this.session;
    if (!prompt || !this.#plan.length) return;
    const { option, rest } = consult(
      ["undone", "rewound"].includes(log.at(-1)?.key ?? "") ? [] : this.#plan,
      prompt,
    );
    if (!option) {
      this.#plan = rest;
      return;
    }
    this.#gestures.push((this.#gestures.pop() ?? 0) + 1);
    this.#answering = prompt.id;
    this.#plan = rest;
    void this.session.send([option]).then((applied) => {
      this.#answering = null;
      if (!applied) this.#plan = [];
    });
  }

  async #undo(): Promise<void> {
    this.#plan = [];
    this.#undoing = true;
    for (let left = this.#gestures.pop() ?? 1; left > 0 && this.session.canUndo; left--)
      await this.session.undo();
    this.#undoing = false;
  }

  #turnToDecision(): void {
    const kind = this.session.prompt?.kind;
    const about = this.session.prompt?.context.action;
    if (kind === "follow" && about !== "technology" && about !== "politics") this.zone = "map";
    else if (kind === "turn")
      this.zone = this.inviting.includes("map") ? "map" : (this.inviting[0] ?? this.zone);
    else if (this.inviting.length) this.zone = this.inviting.at(-1) ?? this.zone;
  }
}

export const [getPlay, setPlay] = createContext<Play>();
