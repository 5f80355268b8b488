/** What the parts of the table share: the session, the selection, and what is being looked at. */
import { createContext } from "svelte";
import { MediaQuery } from "svelte/reactivity";
import { isDoubleClick } from "../../shared/looking";
import { decide } from "./decisions/decide";
import { keyOf, type Offer, type Zone } from "./decisions/decision";
import { obstacleTo } from "./decisions/quotes";
import { helpOf, say } from "./telling";
import {
  entry,
  playerAt,
  tileOf,
  type Action,
  type FrontiersSession,
  type Tile,
  type TileHelp,
} from "./view";

/** A tile where it lies. Those of an empire have its seat. */
export interface Spot {
  id: string;
  zone: "market" | "tray" | "explored" | "placed" | "stocked";
  seat?: number;
}

/** A part of the table that explains itself when pressed. */
export type Topic =
  | { about: "action"; action: Action }
  | { about: "seat" | "score"; seat: number }
  | { about: "track" | "endings" | "goals" | "rules" };

export class Play {
  readonly #session: () => FrontiersSession;

  constructor(session: () => FrontiersSession) {
    this.#session = session;
  }

  get session(): FrontiersSession {
    return this.#session();
  }

  readonly view = $derived(this.session.view);
  readonly promptId = $derived(this.session.prompt?.id);
  /** Overwritten by clicks, and back to null with each new prompt. */
  picks = $derived.by((): string[] | null => (void this.promptId, null));
  readonly decision = $derived.by(() => {
    const { prompt, view, catalogue, seat } = this.session;
    if (!prompt || seat === null) return null;
    return decide({ prompt, view, catalogue, player: playerAt(view, seat), picks: this.picks });
  });
  /** The viewer first. */
  readonly seats = $derived(
    this.view.players.map((_, at, all) => (at + (this.session.seat ?? 0)) % all.length),
  );

  /** The market and the empires take turns on the screen. */
  readonly tabbed = new MediaQuery("(width < 1000px), (height < 560px)");
  /** The seat whose empire is shown then, or null for the market. */
  tab = $state<number | null>(null);

  /** The tile that is open large, and the row to leaf through. */
  reading = $state.raw<{ row: Spot[]; at: number } | null>(null);
  peek = $state.raw<{ spot: Spot; beside: DOMRect } | null>(null);
  topic = $state.raw<Topic | null>(null);
  /** The pieces of the log line that is pointed at, or has just been tapped. */
  pointed = $state.raw<readonly string[]>([]);
  /** Those, or else the pieces of the event being shown. */
  readonly lit = $derived.by(() => {
    const moment = this.session.current;
    if (this.pointed.length || !moment) return this.pointed;
    return this.session.describe(moment.event)?.pieces ?? [];
  });

  tile(id: string): Tile {
    return tileOf(this.session.catalogue, id);
  }

  help(id: string): TileHelp {
    return helpOf(this.session.catalogue, id);
  }

  /** What a prompt calls the tile. A rival's has no key. */
  keyAt({ id, zone, seat }: Spot): string | undefined {
    if (zone === "market" || zone === "tray") return keyOf(zone, id);
    return seat === this.session.seat && zone !== "stocked" ? keyOf("own", id) : undefined;
  }

  /** Why it is dimmed or, between prompts, what keeps it out of the viewer's reach. */
  why(spot: Spot): string | undefined {
    const key = this.keyAt(spot);
    if (key === undefined) return undefined;
    const { view, catalogue } = this.session;
    const obstacle = spot.zone === "placed" ? undefined : obstacleTo(spot.id, view, catalogue);
    if (spot.zone === "tray") return obstacle && say("hint-out-of-reach", { why: obstacle });
    return this.canPick(key) ? undefined : (this.offer(key)?.why ?? obstacle);
  }

  /** What a placed "?" tile is worth now, and what each tile earns for it. */
  bonusOf({ id, zone, seat }: Spot): { vp: number; earners: Record<string, number> } | undefined {
    const score = zone === "placed" && seat !== undefined ? playerAt(this.view, seat).score : undefined;
    const vp = entry(score?.bonuses, id);
    return vp === undefined
      ? undefined
      : { vp: vp + this.tile(id).vp, earners: entry(score?.counted, id) ?? {} };
  }

  offer(key: string | undefined): Offer | undefined {
    return key === undefined ? undefined : this.decision?.offers.get(key);
  }

  canPick(key: string | undefined): boolean {
    const state = this.offer(key)?.state;
    return state === "open" || state === "chosen";
  }

  /** Whether something in one of these zones can be picked. */
  asksFor(...zones: Zone[]): boolean {
    const keys = [...(this.decision?.offers.keys() ?? [])];
    return keys.some((key) => this.canPick(key) && zones.some((zone) => key.startsWith(keyOf(zone, ""))));
  }

  pick(key: string | undefined): void {
    if (this.decision && key && this.canPick(key) && !this.session.busy) this.picks = this.decision.pick(key);
  }

  /** A double click on the tile that completes a choice also confirms it. */
  click(key: string | undefined, event: MouseEvent): void {
    if (isDoubleClick(event) && this.offer(key)?.state === "chosen") this.send(this.decision?.batch);
    else this.pick(key);
  }

  send(batch: readonly string[] | null | undefined): void {
    this.peek = null;
    if (batch) void this.session.send(batch);
  }

  read(row: Spot[], at: number): void {
    this.peek = null;
    this.reading = { row, at };
  }
}

export const [getPlay, setPlay] = createContext<Play>();
