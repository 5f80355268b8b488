/** Chooses the picture of a world or a development. Words in its id suggest the subject, and its record sets the colours. */
import type { Orbit } from "../orbit";
import { anyTerrain, NATURAL_HUES, type Terrain } from "../terrain";
import { seeded } from "../../random";
import type { Good } from "../../glyphs/glyph";
import { CRAFT } from "./craft";
import { FIGURES } from "./figures";
import type { Motif } from "./motif";
import { STRUCTURES } from "./structures";
import { SYMBOLS } from "./symbols";

/** What a picture follows from. */
export interface Sitter {
  id: string;
  world: boolean;
  military: boolean;
  good: Good | null;
  alien: boolean;
  /** A development that scores by what else is there. */
  grand: boolean;
}

interface Subject {
  /** Stands in the middle: on a world's surface, or on a development's stage. */
  stands?: Motif;
  flies?: Motif;
  escorted?: boolean;
  terrain?: Terrain;
  orbit?: Orbit;
  glow?: number;
}

export interface Scene extends Subject {
  terrain: Terrain;
  orbit: Orbit;
  /** Hues: of the sky, of the planet and the ground, and of lights. */
  sky: number;
  land: number;
  glow: number;
}

const [RED, ORANGE, GOLD, GREEN, CYAN, BLUE, VIOLET, PINK] = [358, 26, 44, 128, 182, 205, 270, 320];
const GOOD_HUES: Record<Good, number> = { novelty: BLUE, rare: ORANGE, genes: GREEN, alien: 47 };

// In both lists the first match wins.
const WORLDS: [RegExp, Subject][] = [
  [/belt/, { terrain: "barren", orbit: "belt" }],
  [/destroyed/, { terrain: "lava", orbit: "belt" }],
  [/comet/, { flies: CRAFT.comet, terrain: "barren", glow: CYAN }],
  [/fleet/, { flies: CRAFT.alienShip, escorted: true, terrain: "ruins" }],
  [/warship/, { flies: CRAFT.alienShip, terrain: "gas" }],
  [/scout/, { flies: CRAFT.fighter, terrain: "ruins" }],
  [/_ark_/, { flies: CRAFT.ark, terrain: "jungle" }],
  [/nomad/, { flies: CRAFT.freighter, escorted: true, terrain: "ice" }],
  [/refugee/, { flies: CRAFT.ark, terrain: "barren" }],
  [/merchant/, { flies: CRAFT.freighter }],
  [/engineers|black_market/, { flies: CRAFT.station }],
  [/homeworld/, { flies: CRAFT.warship, escorted: true, terrain: "city" }],
  [/sparta|armaments/, { flies: CRAFT.warship, terrain: "desert" }],
  [/outlaw|rebel_outpost/, { flies: CRAFT.fighter, escorted: true }],
  [/old_earth/, { terrain: "ocean", orbit: "moons" }],
  [/vinland/, { terrain: "ocean", orbit: "none" }],
  [/terraformed/, { terrain: "jungle", orbit: "moons" }],
  [/new_earth|prosperous/, { terrain: "city" }],
  [/distant|eridani/, { terrain: "gas", orbit: "rings" }],
  [/tourist/, { terrain: "ocean", orbit: "rings" }],
  [/secluded/, { terrain: "ice", orbit: "rings" }],
  [/centauri/, { terrain: "desert", orbit: "moons" }],
  [/gem/, { stands: STRUCTURES.crystals }],
  [/radioactive/, { stands: SYMBOLS.hazard, glow: 56 }],
  [/hazard/, { stands: STRUCTURES.factory, glow: 90 }],
  [/mining|miners/, { stands: STRUCTURES.derrick }],
  [/factory/, { stands: STRUCTURES.factory }],
  [/sentry/, { stands: FIGURES.walker }],
  [/robot/, { stands: FIGURES.robot }],
  [/rosetta/, { stands: STRUCTURES.stele }],
  [/library/, { stands: STRUCTURES.monolith }],
  [/deserted_alien_outpost/, { stands: CRAFT.dish }],
  [/deserted/, { stands: STRUCTURES.ruins }],
  [/aquatic/, { stands: FIGURES.swimmer, glow: CYAN }],
  [/avian/, { stands: FIGURES.bird }],
  [/reptil/, { stands: FIGURES.reptile }],
  [/uplift/, { stands: FIGURES.beast }],
  [/warrior/, { stands: FIGURES.soldier }],
  [/malevolent/, { stands: FIGURES.horror }],
  [/empath/, { stands: FIGURES.envoy }],
  [/sentient|survivalist/, { stands: FIGURES.huts, glow: GOLD }],
  [/plague/, { stands: FIGURES.germ }],
  [/pirate/, { stands: FIGURES.skull, glow: RED }],
  [/gambling/, { stands: SYMBOLS.dice, glow: PINK }],
  [/pilgrim/, { stands: STRUCTURES.temple, glow: GOLD }],
  [/artist/, { stands: STRUCTURES.sculpture, glow: PINK }],
  [/resort/, { stands: STRUCTURES.resort }],
  [/_port/, { stands: STRUCTURES.launch, glow: ORANGE }],
  [/spice/, { stands: STRUCTURES.forest, glow: ORANGE }],
  [/fuel/, { stands: STRUCTURES.tanks }],
  [/underground/, { stands: SYMBOLS.banner }],
  [/base|penal/, { stands: STRUCTURES.fortress }],
  [/trend/, { stands: STRUCTURES.city, glow: PINK }],
  [/colony|pioneers/, { stands: STRUCTURES.domes }],
  [/volcanic/, { terrain: "lava" }],
  [/monolith|repository/, { stands: STRUCTURES.monolith }],
  [/sentinels|artillery/, { stands: FIGURES.walker, escorted: true }],
  [/stronghold|column/, { stands: STRUCTURES.fortress }],
  [/resistance|sympathizers/, { stands: SYMBOLS.banner }],
  [/warlord|mutineers/, { flies: CRAFT.warship, escorted: true }],
  [/refinery|munitions|depot/, { stands: STRUCTURES.tanks }],
  [/headquarters|_hub/, { stands: CRAFT.dish }],
  [/salvage|developers/, { flies: CRAFT.station }],
  [/squatters/, { stands: STRUCTURES.derrick }],
  [/symbionts/, { stands: FIGURES.germ }],
  [/capital|cantina/, { stands: STRUCTURES.city }],
  [/ancient/, { stands: STRUCTURES.temple }],
];

const DEVELOPMENTS: [RegExp, Subject][] = [
  [/contact/, { stands: FIGURES.envoy, glow: CYAN }],
  [/expedition/, { flies: CRAFT.fighter, escorted: true, glow: ORANGE }],
  [/drop/, { stands: CRAFT.dropship, glow: RED }],
  [/ship/, { flies: CRAFT.ark, glow: CYAN }],
  [/fleet/, { flies: CRAFT.warship, escorted: true, glow: RED }],
  [/arms_/, { stands: STRUCTURES.factory, glow: RED }],
  [/tactics/, { stands: CRAFT.tactics, glow: RED }],
  [/marines/, { stands: FIGURES.soldier, glow: RED }],
  [/duties/, { stands: SYMBOLS.crates, glow: VIOLET }],
  [/credits/, { stands: SYMBOLS.coins, glow: GOLD }],
  [/deficit/, { stands: SYMBOLS.debt, glow: ORANGE }],
  [/bank/, { stands: STRUCTURES.bank, glow: GOLD }],
  [/works/, { stands: STRUCTURES.bridge, glow: CYAN }],
  [/genetics/, { stands: SYMBOLS.helix, glow: GREEN }],
  [/lab/, { stands: SYMBOLS.flask, glow: CYAN }],
  [/mining_robots/, { stands: FIGURES.walker, glow: ORANGE }],
  [/terraforming/, { stands: STRUCTURES.forest, glow: GREEN }],
  [/robots/, { stands: FIGURES.robot, escorted: true, glow: BLUE }],
  [/conglomerate/, { stands: STRUCTURES.factory, glow: ORANGE }],
  [/mining/, { stands: SYMBOLS.picks, glow: ORANGE }],
  [/diversified/, { stands: SYMBOLS.gears, glow: PINK }],
  [/economy/, { stands: SYMBOLS.growth, glow: 150 }],
  [/market/, { stands: STRUCTURES.market, glow: BLUE }],
  [/alien/, { stands: STRUCTURES.ruins, glow: GOOD_HUES.alien }],
  [/association/, { stands: SYMBOLS.exchange, glow: BLUE }],
  [/federation/, { stands: SYMBOLS.union, glow: BLUE }],
  [/imperium/, { stands: SYMBOLS.crown, glow: VIOLET }],
  [/renaissance/, { stands: CRAFT.orrery, glow: GOLD }],
  [/survey/, { stands: CRAFT.dish, glow: CYAN }],
  [/guild/, { flies: CRAFT.freighter, escorted: true, glow: GOLD }],
  [/order/, { stands: SYMBOLS.banner, escorted: true, glow: RED }],
  [/trade/, { stands: SYMBOLS.scales, glow: GOLD }],
  [/league/, { stands: SYMBOLS.laurel, glow: GREEN }],
  [/pioneers/, { stands: STRUCTURES.domes, glow: GOLD }],
  [/advertisers/, { stands: STRUCTURES.city, glow: PINK }],
  [/salon/, { stands: STRUCTURES.sculpture, glow: VIOLET }],
  [/investors/, { stands: SYMBOLS.growth, glow: GOLD }],
  [/logistics/, { flies: CRAFT.freighter, glow: BLUE }],
  [/rebel/, { stands: SYMBOLS.banner, glow: ORANGE }],
  [/uplift/, { stands: SYMBOLS.helix, glow: CYAN }],
];

export function sceneOf({ id, world, military: hostile, good, alien }: Sitter): Scene {
  const random = seeded(id);
  const fallback = world ? {} : { stands: SYMBOLS.gears };
  const subject: Subject = (world ? WORLDS : DEVELOPMENTS).find(([words]) => words.test(id))?.[1] ?? fallback;

  const tint = good ? GOOD_HUES[good] : alien ? GOOD_HUES.alien : undefined;
  // A sea of another colour would not read as one, so a tinted world keeps to dry land unless told otherwise.
  const terrain =
    subject.terrain ?? (tint ? random.pick<Terrain>(["gas", "desert", "barren"]) : anyTerrain(random));
  const drift = random.between(-7, 5);
  return {
    ...subject,
    terrain,
    orbit: subject.orbit ?? (subject.flies ? "none" : random.pick<Orbit>(["none", "rings", "moons"])),
    sky: (hostile ? RED : (tint ?? random.between(230, 295))) + drift,
    land: (tint ?? NATURAL_HUES[terrain]) + drift,
    glow: subject.glow ?? tint ?? (hostile ? RED : CYAN),
  };
}
