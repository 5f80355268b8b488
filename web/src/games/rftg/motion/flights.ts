/** What travels across the table for each event, between places that are marked with `data-anchor`. */
import type { Action } from "../cards/types";
import type { RaceEvent } from "../events";

export type Cargo = { is: "card"; id: string } | { is: "action"; action: Action } | { is: "back" | "chip" };

export interface Flight {
  cargo: Cargo;
  /** The first of these anchors that is in sight is used. */
  from: string[];
  to: string[];
  /** It stops here on the way and turns face up, large enough to read. */
  via?: string[];
  /** What it lands on stays out of sight until it arrives. */
  becomes?: boolean;
}

const BACK: Cargo = { is: "back" };
const MOST_ALIKE = 6;

const several = (count: number, flight: Flight): Flight[] =>
  Array.from({ length: Math.min(count, MOST_ALIKE) }, () => flight);

export function flightsOf(event: RaceEvent, viewer: number | null): Flight[] {
  if (event.key === "reshuffled") return several(4, { cargo: BACK, from: ["discard"], to: ["deck"] });
  if (!("seat" in event)) return [];

  const { seat } = event;
  const at = (anchor: string) => [anchor, `summary:${seat}`];
  const hand = seat === viewer ? ["rack:hand"] : at(`hand:${seat}`);
  const stage = [`seat:${seat}`, "board"];
  const placed = (id: string) => at(`card:${seat}:${id}`);
  const held = (zone: string, id: string) =>
    seat === viewer ? [`${zone}:${id}:1`, `${zone}:${id}:0`, ...hand] : hand;
  const face = (id: string): Cargo => ({ is: "card", id });

  const cards = "cards" in event ? event.cards : undefined;
  const drawn = (zone: string, count: number): Flight[] =>
    cards?.map((id) => ({ cargo: face(id), from: ["deck"], to: held(zone, id), becomes: true })) ??
    several(count, { cargo: BACK, from: ["deck"], to: hand });
  const spent = (count: number): Flight[] =>
    cards?.map((id) => ({ cargo: face(id), from: held("hand", id), to: ["discard"] })) ??
    several(count, { cargo: BACK, from: hand, to: ["discard"] });
  const chips = (vp: number) =>
    several(vp, { cargo: { is: "chip" }, from: ["pool"], to: at(`score:${seat}`) });
  const goodTo = (id: string): Flight => ({ cargo: BACK, from: ["deck"], to: at(`good:${seat}:${id}`) });
  const goodFrom = (id: string): Flight => ({ cargo: BACK, from: at(`good:${seat}:${id}`), to: ["discard"] });

  switch (event.key) {
    case "actions":
      return event.actions.map((action) => ({
        cargo: { is: "action", action },
        from: hand,
        via: stage,
        to: at(`actions:${seat}`),
      }));
    case "drew":
      return drawn("hand", event.count);
    case "explored":
      return drawn("explored", event.count);
    case "kept":
      return (cards ?? []).map((id) => ({
        cargo: face(id),
        from: held("explored", id),
        to: held("hand", id),
        becomes: true,
      }));
    case "revealed":
      return [
        {
          cargo: face(event.card),
          from: held("hand", event.card),
          via: stage,
          to: placed(event.card),
          becomes: true,
        },
      ];
    case "placed":
    case "discarded":
      return spent(event.count);
    case "gave_up":
      return [{ cargo: face(event.card), from: placed(event.card), to: ["discard"] }];
    case "windfall":
      return [goodTo(event.card)];
    case "produced":
      return event.worlds.map(goodTo);
    case "sold":
      return [goodFrom(event.world)];
    case "consumed":
      return [...event.worlds.map(goodFrom), ...chips(event.vp)];
    case "consumed_cards":
      return [...spent(event.count), ...chips(event.vp)];
    case "gambled":
      return [{ cargo: face(event.card), from: ["deck"], via: stage, to: event.hit ? hand : ["discard"] }];
    default:
      return [];
  }
}
