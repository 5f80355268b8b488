/** Sharing units out among planets. */
import { combatants, forcesIn, size } from "../../map/forces";
import { ownerOf, type Catalogue, type Force, type ImperiumView } from "../../view";

/** By planet. */
export type Allotment = Readonly<Record<string, Force>>;

export const allotted = (shares: Allotment, unit: string): number =>
  Object.values(shares).reduce((sum, force) => sum + (force[unit] ?? 0), 0);

const set = (shares: Allotment, planet: string, unit: string, count: number): Allotment => ({
  ...shares,
  [planet]: { ...shares[planet], [unit]: count },
});

/** Once the supply is out, a unit comes from the planet with most. If `all` must go, one taken off goes next door. */
export function allot(
  shares: Allotment,
  supply: Force,
  planet: string,
  unit: string,
  count: number,
  all = false,
) {
  const next = set(shares, planet, unit, count);
  const over = allotted(next, unit) - (supply[unit] ?? 0);
  const at = (id: string) => next[id]?.[unit] ?? 0;
  const [other] = Object.keys(next)
    .filter((it) => it !== planet)
    .sort((a, b) => at(b) - at(a));
  return other && (over > 0 || (all && over < 0)) ? set(next, other, unit, at(other) - over) : next;
}

/** One unit takes each open planet, the richest first. The rest storm the weakest garrison, or else spread out. */
export function usualLanding(
  view: ImperiumView,
  catalogue: Catalogue,
  seat: number,
  planets: readonly string[],
  supply: Force,
): Allotment {
  const worth = (id: string) =>
    (catalogue.planets[id]?.resources ?? 0) + (catalogue.planets[id]?.influence ?? 0);
  const garrison = (id: string) =>
    size(combatants(catalogue, id, forcesIn(view, id).find((it) => it.seat !== seat)?.force));
  const prizes = planets
    .filter((it) => ownerOf(view, it) !== seat)
    .sort((a, b) => garrison(a) - garrison(b) || worth(b) - worth(a));
  const open = prizes.filter((it) => !garrison(it));
  const stormed = prizes[open.length];
  let shares: Allotment = Object.fromEntries(planets.map((it) => [it, {}]));
  let landed = 0;
  for (const [unit, count] of Object.entries(supply).sort().reverse()) {
    for (let left = count; left > 0; left--, landed++) {
      // Fighters that land take no planet, and only help to storm one.
      const planet = unit === "fighter" ? stormed : (open[landed] ?? stormed ?? open[landed % open.length]);
      if (planet) shares = set(shares, planet, unit, (shares[planet]?.[unit] ?? 0) + 1);
    }
  }
  return shares;
}
