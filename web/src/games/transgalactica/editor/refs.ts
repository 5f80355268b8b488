import type { Path } from "../../../shell/editor/editor";
import type { Ref } from "../view";

const SORTS: Record<string, string> = {
  tracks: "track",
  planets: "planet",
  pirates: "pirate",
  basic_tokens: "token",
  advanced_tokens: "token",
  mining_tokens: "mining",
  fleet_tokens: "fleet",
  wealth_cards: "wealth",
  missions: "mission",
  technologies: "technology",
  decrees: "decree",
  senate_offices: "office",
  goals: "goal",
  abilities: "ability",
};

/** What the catalogue calls the piece at this place in a pack. */
export function refOf([section, part]: Path, id: string): Ref {
  if (section === "round_track") return "board:rounds";
  if (section === "player_board") return `board:${String(part).replace("_track", "")}`;
  return `${SORTS[String(section)]}:${id}`;
}
