/** A battle as the calculator page holds it, writes it in its address, and sends it. */
import { gamePagePath } from "../../../shell/router.svelte";
import { damaged, isDamaged, unitOf, type Catalogue, type Force, type PlayerView, type Unit } from "../view";
import { ROLES, type Extra, type Menu, type Role } from "./records";

export const PLACES = ["space", "nebula", "ground"] as const;
export type Place = (typeof PLACES)[number];

export interface Party {
  faction: string | null;
  /** Damaged ones included. */
  units: Force;
  damaged: Force;
  upgrades: string[];
  technologies: string[];
  uses: Record<string, number>;
}

export type Matchup = Record<Role, Party> & { place: Place };

export interface Box {
  catalogue: Catalogue;
  menu: Menu;
}

const UPGRADED = "_ii";
/** It can copy any faction's technology. */
const COPYCAT = "nekro";

export function emptyParty(): Party {
  return { faction: null, units: {}, damaged: {}, upgrades: [], technologies: [], uses: {} };
}

/** The stat block that a faction has for a type. The common war sun has only the one with a technology. */
export function blockOf({ catalogue }: Box, faction: string | null, type: string, upgraded: boolean) {
  const blocks = Object.values(catalogue.units).filter((it) => it.type === type);
  const own = blocks.filter((it) => faction && it.faction === faction);
  const pool: Unit[] = own.length ? own : blocks.filter((it) => !it.faction);
  return pool.find((it) => Boolean(it.tech) === upgraded) ?? pool[0];
}

/** The types that play a part, for this side in this place. */
export function unitsFor(box: Box, place: Place, role: Role, { faction }: Party): string[] {
  return box.menu.units.filter((type) => {
    if (place !== "ground") return type !== "infantry" || faction === COPYCAT;
    if (role === "defender") return type === "infantry" || type === "pds";
    if (faction === "naalu" && (type === "fighter" || type === "flagship")) return true;
    return type === "infantry" || Boolean(blockOf(box, faction, type, false)?.bombardment);
  });
}

export function technologiesFor({ catalogue, menu }: Box, place: Place, { faction }: Party): string[] {
  return (menu.technologies[place === "ground" ? "ground" : "space"] ?? []).filter((id) => {
    const owner = catalogue.technologies[id]?.faction;
    return !owner || owner === faction || faction === COPYCAT;
  });
}

export function extrasFor({ menu }: Box, place: Place, role: Role, { faction }: Party): Extra[] {
  return menu.extras.filter(
    (it) =>
      ["both", place === "ground" ? "ground" : "space"].includes(it.place) &&
      ["both", role].includes(it.side) &&
      (!it.faction || it.faction === faction),
  );
}

/** Less what does not apply now. The page keeps that, for when the place or the faction is changed back. */
export function inForce(box: Box, matchup: Matchup, role: Role): Party {
  const { place, [role]: party } = matchup;
  const block = (type: string, upgraded: boolean) => blockOf(box, party.faction, type, upgraded);
  const types = unitsFor(box, place, role, party).filter((it) => block(it, false));
  const upgrades = types.filter((it) => party.upgrades.includes(it) && block(it, true) !== block(it, false));
  const counts = (keys: string[], count: (key: string) => number) =>
    Object.fromEntries(keys.map((it) => [it, count(it)] as const).filter(([, number]) => number > 0));
  const units = counts(types, (it) => Math.min(party.units[it] ?? 0, it === "flagship" ? 1 : Infinity));
  const sturdy = types.filter((it) => place !== "ground" && block(it, upgrades.includes(it))?.sustain_damage);
  const most = Object.fromEntries(extrasFor(box, place, role, party).map((it) => [it.id, it.most]));
  return {
    faction: party.faction,
    units,
    damaged: counts(sturdy, (it) => Math.min(party.damaged[it] ?? 0, units[it] ?? 0)),
    upgrades,
    technologies: technologiesFor(box, place, party).filter((it) => party.technologies.includes(it)),
    uses: counts(Object.keys(most), (it) => Math.min(party.uses[it] ?? 0, most[it] ?? 0)),
  };
}

/** For the server, or null while a side has no units. */
export function request(box: Box, matchup: Matchup): object | null {
  const [attacker, defender] = ROLES.map((role) => {
    const party = inForce(box, matchup, role);
    const uses = Object.entries(party.uses).flatMap(([id, times]) => Array<string>(times).fill(id));
    return Object.keys(party.units).length ? { ...party, uses } : null;
  });
  const { place } = matchup;
  const where = { place: place === "ground" ? place : "space", nebula: place === "nebula" };
  return attacker && defender ? { attacker, defender, ...where } : null;
}

function words({ faction, units, damaged: hurt, upgrades, technologies, uses }: Party): string {
  const counted = (counts: Force, name = (id: string) => id) =>
    Object.entries(counts).flatMap(([id, count]) => (count ? `${name(id)}.${count}` : []));
  const marks = upgrades.map((it) => it + UPGRADED);
  return [faction ?? [], counted(units), counted(hurt, damaged), marks, technologies, counted(uses)]
    .flat()
    .join("-");
}

export function address(matchup: Matchup): string {
  const query = {
    place: matchup.place,
    attacker: words(matchup.attacker),
    defender: words(matchup.defender),
  };
  return `${gamePagePath("ti4", "odds")}?${new URLSearchParams(query)}`;
}

/** Whatever it cannot understand is left out. */
export function fromAddress({ catalogue, menu }: Box, search: string): Matchup {
  const query = new URLSearchParams(search);
  function party(role: Role): Party {
    const found = emptyParty();
    for (const word of (query.get(role) ?? "").split("-")) {
      const [id = "", digits] = word.split(".");
      const count = /^\d+$/.test(digits ?? "") ? Math.min(Number(digits), menu.most_units) : 0;
      if (Object.hasOwn(catalogue.factions, id)) found.faction = id;
      else if (menu.units.includes(unitOf(id)))
        found[isDamaged(id) ? "damaged" : "units"][unitOf(id)] = count;
      else if (id.endsWith(UPGRADED)) found.upgrades.push(id.slice(0, -UPGRADED.length));
      else if (count && menu.extras.some((it) => it.id === id)) found.uses[id] = count;
      else if (Object.hasOwn(catalogue.technologies, id)) found.technologies.push(id);
    }
    return found;
  }
  const place = PLACES.find((it) => it === query.get("place")) ?? "space";
  return { place, attacker: party("attacker"), defender: party("defender") };
}

/** A player at a table, with these pieces. */
export function partyOf(catalogue: Catalogue, player: PlayerView, pieces: Force): Party {
  const party = { ...emptyParty(), faction: player.faction };
  for (const [piece, count] of Object.entries(pieces)) {
    const type = unitOf(piece);
    party.units[type] = (party.units[type] ?? 0) + count;
    if (isDamaged(piece)) party.damaged[type] = count;
    if (catalogue.units[player.stats[type] ?? ""]?.tech) party.upgrades.push(type);
  }
  const ready = player.technologies.filter((it) => !player.exhausted.includes(it));
  party.technologies = ready.filter((it) => catalogue.technologies[it]?.color);
  return party;
}
