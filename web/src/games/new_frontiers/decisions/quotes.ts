/** What a tile would cost the viewer, or why it is out of reach, in words. */
import { list } from "../../../shared/i18n.svelte";
import { nameOf, say } from "../telling";
import { entry, playerAt, powerOf, tileOf, type Catalogue, type FrontiersView, type Way } from "../view";

export function obstacleTo(id: string, view: FrontiersView, catalogue: Catalogue): string | undefined {
  if (!view.me) return undefined;
  const world = entry(view.me.worlds, id);
  const quote = world ?? entry(view.me.developments, id);
  if (!quote?.obstacle) return undefined;
  const { credits, colonists } = playerAt(view, view.me.seat);
  const { name, name_pl, cost, colonists: needed } = tileOf(catalogue, id);
  const figures = {
    credits,
    colonists,
    needed,
    price: quote.price,
    defense: cost,
    strength: world?.strength ?? 0,
  };
  const reason = say(`refusal-${quote.obstacle}`, { tile: name, tile_pl: name_pl, ...figures });
  const aids = new Set(quote.boosts.map((power) => nameOf(catalogue, powerOf(catalogue, power).tile)));
  return aids.size ? `${reason} ${say("why-boost", { tiles: list(aids) })}` : reason;
}

export function describeWay({ how, world, price, gives_up }: Way, catalogue: Catalogue): string {
  const { colonists } = tileOf(catalogue, world);
  const old = gives_up && nameOf(catalogue, gives_up);
  return say(`way-${how}`, { world: nameOf(catalogue, world), price, colonists, old });
}

/** How the viewer stands towards a world that is only being explored. */
export function prospectOf(id: string, view: FrontiersView, catalogue: Catalogue): string | undefined {
  const way = entry(view.me?.worlds, id)?.ways[0];
  if (way) return say("hint-within-reach", { way: describeWay(way, catalogue) });
  const why = obstacleTo(id, view, catalogue);
  return why && say("hint-out-of-reach", { why });
}
