/** What the parts of the table share: the session, and what the open decision offers. */
import { MediaQuery } from "svelte/reactivity";
import { isDoubleClick } from "../../shared/looking";
import type { PromptBarProps } from "../../shell/game";
import { Plan } from "./plan.svelte";
import type { ImperiumSession, PlayerView } from "./view";
import { nameOf } from "./words";

export type Bar = Pick<PromptBarProps, "text" | "detail" | "confirm" | "secondary" | "onclear">;

/** What can be chosen, by id. Things that do not glow still open large when clicked. */
export interface Picks {
  glowing: readonly string[];
  chosen?: readonly string[];
  /** Called for what glows or is chosen. */
  onpick(id: string): void;
  /** Why something cannot be chosen, in a sentence. */
  why?(id: string): string | undefined;
}

/** On the map an id is an area: a planet, or a system. */
export interface MapPicks extends Picks {
  /** Areas that can be chosen too, but are of so little use that they do not glow. */
  allowed?: readonly string[];
  /** The viewer's ships to light up, each as `piece:system`. */
  ships?: readonly string[];
  /** What a small screen closes in on. By default, what glows or is chosen. */
  frame?: readonly string[];
  /** Areas that are outlined without being choosable, such as those that ships come from. */
  lit?: readonly string[];
  /** Paths of systems, drawn as arrows. */
  routes?: readonly (readonly string[])[];
  /** A tile that is shown in a vacant place. */
  preview?: { system: string; place: string };
  /** Systems that are marked as able to produce. */
  works?: readonly string[];
  /** The system under the pointer or the focus. */
  onhover?(system: string | null): void;
}

/** A `component` is anything with a name: a card, unit, planet, anomaly or token. */
export type Subject =
  | { kind: "component"; id: string; seat?: number }
  | { kind: "system"; id: string }
  | { kind: "player"; seat: number };

export class Play {
  /**
   * The open decision sets `bar`, `picks` and `cards` in an effect, as in
   * `$effect(() => { play.bar = { text } })`. The table empties them when the prompt changes.
   */
  bar = $state.raw<Bar>({});
  picks = $state.raw<MapPicks | null>(null);
  /** As `picks`, for the hand, strategy cards, objectives and technologies, by component id. */
  cards = $state.raw<Picks | null>(null);
  /** What `panels/Look.svelte` shows. It closes by setting this to null. */
  looking = $state.raw<Subject | null>(null);
  /** Areas to light up on the map, such as those of a line in the log. */
  pointed = $state.raw<readonly string[]>([]);
  /** Whether the sheet over the map is folded away. */
  folded = $state(false);
  /** Whether the side panel is open, on a screen that has no room for it beside the map. */
  sideOpen = $state(false);
  readonly phone = new MediaQuery("width < 900px");
  readonly plan = new Plan(() => this.session);

  readonly #session: () => ImperiumSession;

  constructor(session: () => ImperiumSession) {
    this.#session = session;
  }

  get session() {
    return this.#session();
  }

  get view() {
    return this.session.view;
  }

  get catalogue() {
    return this.session.catalogue;
  }

  /** Null for a spectator, like `me` and `you`. */
  get seat() {
    return this.session.seat;
  }

  /** The public side of the viewer's own player. */
  get me(): PlayerView | null {
    return this.seat === null ? null : (this.view.players[this.seat] ?? null);
  }

  /** The viewer's secrets. */
  get you() {
    return this.view.you;
  }

  /** The name of any component, planet, system or piece. */
  name = (id: string): string => nameOf(this.catalogue, id);

  /** Opens something large. A string is the id of a system or a component, and a number is a seat. */
  look = (subject: Subject | string | number): void => {
    if (typeof subject === "number") this.looking = { kind: "player", seat: subject };
    else if (typeof subject !== "string") this.looking = subject;
    else this.looking = { kind: subject in this.catalogue.systems ? "system" : "component", id: subject };
  };

  /**
   * Sends a batch. If the server stops early or a window intervenes, the rest follows while it is still legal.
   * It answers only prompts of the open one's kind, `pay`, and the given `kinds`.
   */
  send = (options: readonly string[], kinds: readonly string[] = []): Promise<void> =>
    this.plan.start(options, kinds);

  /** A double click on the card that completes a choice also confirms it. */
  click(event: MouseEvent, chosen: boolean, pick: () => void): void {
    const { confirm } = this.bar;
    if (isDoubleClick(event) && chosen && confirm && !confirm.disabled && !this.session.busy)
      confirm.onclick();
    else pick();
  }

  /** Forgets what the last decision offered. */
  clear(): void {
    this.bar = {};
    this.picks = null;
    this.cards = null;
    this.folded = false;
  }
}
