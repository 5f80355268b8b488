/** What the parts of the table share: the session, the selection, and what is being looked at. */
import { createContext } from "svelte";
import { MediaQuery } from "svelte/reactivity";
import { isDoubleClick } from "../../shared/looking";
import type { Stop } from "./board/strip";
import type { Action, Card } from "./cards/types";
import { decide } from "./decisions/decide";
import { PASS, type Offer } from "./decisions/decision";
import { zoneOf } from "./pieces";
import { recent } from "./recent";
import { cardOf, type RaceSession } from "./view";

/** A card where it lies. */
export interface Spot {
  id: string;
  seat: number;
  /** Its piece key; only the viewer's own cards have one. */
  key?: string;
  placed?: boolean;
}

/** A part of the table that explains itself when pressed. */
export type Topic =
  | { about: "phase"; stop: Stop }
  | { about: "action"; action: Action }
  | { about: "seat"; seat: number }
  | { about: "pool" };

export class Play {
  readonly #session: () => RaceSession;

  constructor(session: () => RaceSession) {
    this.#session = session;
  }

  get session(): RaceSession {
    return this.#session();
  }

  readonly view = $derived(this.session.view);
  readonly promptId = $derived(this.session.prompt?.id);
  /** Overwritten by clicks, and back to null with each new prompt. */
  picks = $derived.by((): string[] | null => (void this.promptId, null));
  readonly decision = $derived.by(() => {
    const { prompt, view, catalogue } = this.session;
    return prompt && decide(prompt, view, catalogue, this.picks);
  });
  readonly recent = $derived(this.view.players.map((_, seat) => recent(this.session.log, seat)));
  /** The viewer first, then clockwise. */
  readonly seats = $derived(
    this.view.players.map((_, at, all) => (at + (this.session.seat ?? 0)) % all.length),
  );

  /** The tableaus scroll, one under another. */
  readonly phone = new MediaQuery("(width < 700px), (height < 560px)");

  /** The card that is open large, and the row to leaf through. */
  reading = $state.raw<{ row: Spot[]; at: number } | null>(null);
  peek = $state.raw<{ spot: Spot; beside: DOMRect } | null>(null);
  scoreOf = $state<number | null>(null);
  topic = $state.raw<Topic | null>(null);
  /** The pieces of the log line that is pointed at, or has just been tapped. */
  pointed = $state.raw<readonly string[]>([]);
  /** Those, or else the pieces of the event being shown. */
  readonly lit = $derived.by(() => {
    const event = this.session.current?.event;
    return this.pointed.length || !event ? this.pointed : (this.session.describe(event)?.pieces ?? []);
  });
  /** How long the log was when "Use all" was pressed. */
  usingAllFrom = $state<number | null>(null);
  /** It lasts for the phase, unless a move is taken back. */
  readonly usingAll = $derived.by(() => {
    const since = this.usingAllFrom === null ? null : this.session.log.slice(this.usingAllFrom);
    return since !== null && !since.some(({ key }) => ["phase", "round", "undone", "rewound"].includes(key));
  });

  card(id: string): Card {
    return cardOf(this.session.catalogue, id);
  }

  /** What a placed 6-cost development is worth now. */
  pointsOf({ id, seat, placed }: Spot): number | undefined {
    return placed ? this.view.players[seat]?.score.bonuses[id] : undefined;
  }

  offer(key: string | undefined): Offer | undefined {
    return key === undefined ? undefined : this.decision?.offers.get(key);
  }

  canPick(key: string | undefined): key is string {
    const state = this.offer(key)?.state;
    return state === "open" || state === "chosen";
  }

  /** Whether something in this zone can be picked. */
  asksFor(zone: string): boolean {
    return [...(this.decision?.offers.keys() ?? [])].some((key) => zoneOf(key) === zone && this.canPick(key));
  }

  pick(key: string): void {
    if (this.decision && this.canPick(key) && !this.session.busy) this.picks = this.decision.pick(key);
  }

  /** A double click on the card that completes a choice also confirms it. */
  click(key: string, event: MouseEvent): void {
    if (isDoubleClick(event) && this.offer(key)?.state === "chosen" && this.decision?.batch) this.confirm();
    else this.pick(key);
  }

  confirm(): void {
    if (this.decision?.batch) this.#send(this.decision.batch);
  }

  pass(): void {
    this.#send([PASS]);
  }

  #send(options: string[]): void {
    this.peek = null;
    void this.session.send(options).then((applied) => {
      if (!applied) this.usingAllFrom = null;
    });
  }

  read(row: Spot[], at: number): void {
    this.peek = null;
    this.reading = { row, at };
  }
}

export const [getPlay, setPlay] = createContext<Play>();
