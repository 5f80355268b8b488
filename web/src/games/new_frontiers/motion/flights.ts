/** What travels across the table for each event, between places that are marked with `data-anchor`. */
import type { Glyph } from "../../../shared/glyphs/glyph";
import type { FrontiersEvent } from "../events";
import { COLONIST, credit, good, vp } from "../tiles/spell";
import type { Action } from "../view";

export interface Flight {
  /** A tile's id, or a token. */
  cargo: string | Glyph;
  /** The first of these anchors that is in sight is used. */
  from: string[];
  to: string[];
  /** What it lands on stays out of sight until it arrives. */
  becomes?: boolean;
}

const MOST_ALIKE = 5;
const BAG = ["action:explore"];

const several = (count: number, cargo: Glyph, from: string[], to: string[]): Flight[] =>
  Array.from({ length: Math.min(count, MOST_ALIKE) }, () => ({ cargo, from, to }));

/** Credits and goods come from the tile of the action being played, and go back to it. */
export function flightsOf(event: FrontiersEvent, action: Action | null): Flight[] {
  const middle = (anchor: string) => [anchor, "tab:market"];
  if (event.key === "offered") {
    return event.worlds.map((id) => ({ cargo: id, from: BAG, to: middle(`tray:${id}`), becomes: true }));
  }
  if (!("seat" in event)) return [];

  const { seat } = event;
  const bank = [`action:${action}`, "meter:pool"];
  const at = (anchor: string) => [anchor, `tab:${seat}`];
  const tile = (id: string) => at(`${seat}:${id}`);
  const held = (world: string) => at(`good:${seat}:${world}`);
  const [purse, camp, pool] = [at(`credits:${seat}`), at(`colonists:${seat}`), ["meter:colonists"]];
  const coins = (count: number, from: string[], to: string[]) => several(count, credit(""), from, to);
  const arrives = (id: string, from: string[]): Flight => ({ cargo: id, from, to: tile(id), becomes: true });

  switch (event.key) {
    case "home":
      return [arrives(event.world, [`tray:${event.world}`, "market"])];
    case "explored":
      return [arrives(event.world, middle(`tray:${event.world}`))];
    case "drew":
      return event.worlds.map((id) => arrives(id, BAG));
    case "discarded":
      return event.worlds.map((id) => ({ cargo: id, from: tile(id), to: BAG }));
    case "developed":
      return [arrives(event.tile, middle(`market:${event.tile}`)), ...coins(event.price, purse, bank)];
    case "settled":
    case "conquered":
      return [
        arrives(event.world, tile(event.world)),
        { cargo: COLONIST, from: camp, to: tile(event.world) },
        ...coins(event.price, purse, bank),
      ];
    case "replaced":
      return [{ cargo: event.old, from: tile(event.old), to: BAG }, arrives(event.world, tile(event.world))];
    case "gave_up":
      return [{ cargo: event.tile, from: tile(event.tile), to: bank }];
    case "recruited":
      return several(event.colonists, COLONIST, pool, camp);
    case "gained":
      return [
        ...coins(event.credits, event.tile ? [`${seat}:${event.tile}`, ...bank] : bank, purse),
        ...several(event.vp, vp(1), ["meter:pool"], at(`score:${seat}`)),
        ...several(event.colonists, COLONIST, pool, camp),
      ];
    case "paid":
      return [...coins(event.credits, purse, bank), ...several(event.colonists, COLONIST, camp, pool)];
    case "windfall":
      return [{ cargo: good(event.good), from: bank, to: held(event.world), becomes: true }];
    case "produced":
      return event.worlds.map((id, n) => ({
        cargo: good(event.goods[n] ?? null),
        from: bank,
        to: held(id),
        becomes: true,
      }));
    case "sold":
      return [
        { cargo: good(event.good), from: held(event.world), to: bank },
        ...coins(event.price, bank, purse),
      ];
    case "consumed":
    case "spent_goods":
      return event.worlds.map((id) => ({ cargo: good(null), from: held(id), to: tile(event.tile) }));
    case "stocked_good":
      return [{ cargo: good(event.good), from: held(event.world), to: at(`stocked_goods:${seat}`) }];
    case "stocked_world":
      return [{ cargo: event.world, from: tile(event.world), to: at(`stocked_worlds:${seat}`) }];
    case "stocked_credits":
      return coins(event.credits, purse, at(`stocked_credits:${seat}`));
    default:
      return [];
  }
}
