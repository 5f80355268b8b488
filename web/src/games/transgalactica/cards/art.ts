/** The picture on each card, and the look of each planet. What a pack adds gets one by its id. */
import { CRAFT } from "../../../shared/art/scenes/craft";
import { FIGURES } from "../../../shared/art/scenes/figures";
import type { Motif } from "../../../shared/art/scenes/motif";
import { STRUCTURES } from "../../../shared/art/scenes/structures";
import { SYMBOLS } from "../../../shared/art/scenes/symbols";
import type { Terrain } from "../../../shared/art/terrain";
import { seeded } from "../../../shared/random";
import type { Planet, Ref } from "../view";

// The first match wins.
const SUBJECTS: [RegExp, Motif][] = [
  [/^wealth/, SYMBOLS.coins],
  [/^office/, STRUCTURES.bank],
  [/pira/, FIGURES.skull],
  [/^decree/, STRUCTURES.stele],
  [/^goal/, SYMBOLS.laurel],
  [/navigation|survey/, CRAFT.dish],
  [/wormhole|nightmare/, CRAFT.orrery],
  [/second_ship|shortcut|initiative/, CRAFT.fighter],
  [/deterrence|arms/, CRAFT.warship],
  [/military/, CRAFT.tactics],
  [/mining/, STRUCTURES.derrick],
  [/log$|archives/, STRUCTURES.monolith],
  [/teamwork|lieutenant|promotion/, FIGURES.soldier],
  [/subsidy|merchants/, SYMBOLS.coins],
  [/recycling|scavengers/, SYMBOLS.exchange],
  [/prestige|ambition/, SYMBOLS.crown],
  [/tourism/, STRUCTURES.resort],
  [/automation|production/, STRUCTURES.factory],
  [/trade/, SYMBOLS.scales],
  [/lobbying|politics/, STRUCTURES.temple],
  [/stations/, CRAFT.station],
  [/diplomat/, FIGURES.envoy],
  [/think|knowledge|breakthrough/, SYMBOLS.flask],
  [/override|omni/, FIGURES.robot],
  [/outpost|pioneers/, STRUCTURES.domes],
  [/cache/, SYMBOLS.crates],
];

export const MISSION_SUBJECTS = {
  commercial: CRAFT.freighter,
  war: CRAFT.warship,
  cultural: STRUCTURES.sculpture,
};
export const MISSION_HUES = { commercial: 275, war: 356, cultural: 205 };

export function subjectOf(ref: Ref): Motif {
  const known = SUBJECTS.find(([words]) => words.test(ref));
  return known?.[1] ?? seeded(ref).pick<Motif>([SYMBOLS.gears, SYMBOLS.helix, CRAFT.station, CRAFT.ark]);
}

const LOOKS: Record<Planet["colours"][number], { hue: number; terrains: [Terrain, ...Terrain[]] }> = {
  green: { hue: 122, terrains: ["jungle", "gas", "desert"] },
  yellow: { hue: 50, terrains: ["desert", "gas"] },
  purple: { hue: 278, terrains: ["gas", "desert"] },
  gray: { hue: 220, terrains: ["barren"] },
};

/** One look for each of its colours, which share the globe. */
export function looksOf({ id, colours }: Planet): { hue: number; terrain: Terrain; gray: boolean }[] {
  if (!colours.length) return [{ hue: 212, terrain: "city", gray: false }];
  return colours.map((it) => ({
    hue: LOOKS[it].hue,
    terrain: colours.length > 1 ? "gas" : seeded(id).pick(LOOKS[it].terrains),
    gray: it === "gray",
  }));
}
