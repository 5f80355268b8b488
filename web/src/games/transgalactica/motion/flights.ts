/** What flies over the table for an event. Places are `data-anchor`s, of which the first in sight is used. */
import type { GameEvent } from "../../../shell/game";
import { spellAmounts, type Glyph } from "../signs/spell";
import type { Ref, Worker } from "../view";

export interface Flight {
  cargo: { glyphs: Glyph[] } | { figure: Worker | "outpost" } | { ref: Ref };
  from: string[];
  to: string[];
  /** It stops in the middle of the table, to be read. */
  shown?: boolean;
}

export function flightsOf({ key, args }: GameEvent, viewer: number | null): Flight[] {
  const seat = [`seat:${args.seat}`];
  const hold = args.seat === viewer ? ["hold", ...seat] : seat;
  const source = [String(args.source), "table"];
  const [action, planet] = [[`action:${args.action}`], [`planet:${args.planet}`]];
  const figure = (args.worker ?? "captain") as Worker;
  const card = (sort: string) => `${sort}:${args[sort]}`;
  switch (key) {
    case "gained": {
      const { vp, ...stock } = args;
      const points = spellAmounts({ vp: Number(vp) });
      return [
        { cargo: { glyphs: spellAmounts(stock) }, from: source, to: hold },
        { cargo: { glyphs: points }, from: source, to: [`score:${args.seat}`, ...seat] },
      ].filter(({ cargo }) => cargo.glyphs.length);
    }
    case "paid":
      return [{ cargo: { glyphs: spellAmounts(args) }, from: hold, to: source }];
    case "placed":
    case "followed":
      return [{ cargo: { figure }, from: seat, to: action }];
    case "sent":
      return [{ cargo: { figure }, from: seat, to: planet }];
    case "senate":
      return [{ cargo: { figure: "crew" }, from: seat, to: [card("office")] }];
    case "built":
      return [{ cargo: { figure: "outpost" }, from: seat, to: planet }];
    case "fought":
      return [{ cargo: { ref: card("pirate") }, from: planet, to: seat }];
    case "token_gained":
      return [{ cargo: { ref: card("token") }, from: source, to: hold }];
    case "mining_gained":
      return [{ cargo: { ref: card("mining") }, from: ["action:mining"], to: hold }];
    case "token_used":
      return [{ cargo: { ref: card("token") }, from: hold, to: seat, shown: true }];
    case "marked":
      return [
        { cargo: { ref: card("technology") }, from: [card("technology"), "table"], to: seat, shown: true },
      ];
    case "mission_taken":
      return [{ cargo: { ref: card("mission") }, from: [card("mission"), "table"], to: hold }];
    case "mission_completed":
      return [{ cargo: { ref: card("mission") }, from: [card("mission"), ...seat], to: seat, shown: true }];
    case "goal_scored":
      return [{ cargo: { ref: card("goal") }, from: seat, to: seat, shown: true }];
    default:
      return [];
  }
}
