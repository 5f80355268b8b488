import type { Glyph } from "../../../shared/glyphs/glyph";
import { credit } from "../tiles/spell";
import { entry, type FrontiersView } from "../view";

/** How the viewer could settle a world right now: by conquest, at a price, or in place of a colony. */
export function noteOn(world: string, view: FrontiersView): Glyph[] | undefined {
  const way = entry(view.me?.worlds, world)?.ways[0];
  if (!way) return undefined;
  if (way.how === "settle") return [credit(String(way.price))];
  return [{ is: "icon", name: way.how === "conquer" ? "military" : "again" }];
}
