/** The pages of a narrow table, and the one on which each piece lies. */
import type { Sign } from "./signs/signs";
import { isDrafting, split, type GalaxyView } from "./view";

export const ZONES = {
  draft: "credit",
  map: "exploration",
  tracks: "technology",
  senate: "senate",
  panel: "captain",
} as const satisfies Record<string, Sign>;

export type Zone = keyof typeof ZONES;

/** Undefined for a piece that is in sight on every page, or on none. */
export function zoneOf(key: string, view: GalaxyView): Zone | undefined {
  const [sort, id] = split(key);
  switch (sort) {
    case "wealth":
    case "ability":
      return isDrafting(view) ? "draft" : "panel";
    case "action":
    case "planet":
    case "pirate":
      return "map";
    case "track":
      return id === "trade" ? "panel" : "tracks";
    case "technology":
      return "tracks";
    case "mission":
      return view.missions.flat().includes(id) ? "tracks" : "panel";
    case "decree":
    case "office":
      return "senate";
    case "item":
    case "seat":
      return undefined;
    default:
      return "panel";
  }
}
