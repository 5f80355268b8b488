/** The usual way to take hits. */
import { kindOf, piecesOf, plus, tally } from "../../map/forces";
import { isDamaged, statsOf, type Catalogue, type Force, type PlayerView } from "../../view";
import { overflow } from "./fleet";

/** What losing a unit costs: its price, and the cargo that then finds no room. */
function harm(
  catalogue: Catalogue,
  player: PlayerView,
  area: string | null,
  left: Force,
  piece: string,
): number {
  const unit = statsOf(catalogue, player, piece);
  const price = (unit?.cost ?? 4) / (unit?.batch ?? 1) - (isDamaged(piece) ? 0.1 : 0);
  if (!area || !(area in catalogue.systems) || kindOf(catalogue, piece) !== "ship") return price;
  const adrift = (force: Force) => {
    const { fighters, groundForces } = overflow(catalogue, player, area, force);
    return fighters + groundForces;
  };
  return price + Math.max(0, adrift(plus(left, { [piece]: 1 }, -1)) - adrift(left));
}

/** The `count` of `among` that are missed least. A key is a piece, or `piece:area`. */
export function cheapest(
  catalogue: Catalogue,
  player: PlayerView,
  area: string | null,
  among: Force,
  count: number,
): Force {
  let lost: Force = {};
  for (let taken = 0; taken < count; taken++) {
    const left = plus(player.units[area ?? ""], lost, -1);
    const cost = (key: string) => harm(catalogue, player, area, left, key.split(":")[0] ?? "");
    const [next] = Object.keys(plus(among, lost, -1)).sort((a, b) => cost(a) - cost(b));
    if (next) lost = plus(lost, { [next]: 1 });
  }
  return lost;
}

/** As many as the hits call for. The cheapest go first, since a damaged ship is open to a Direct Hit. */
export const sustaining = (catalogue: Catalogue, among: Force, count: number): Force =>
  tally(piecesOf(catalogue, among).reverse().slice(0, count));

/** Raising one count beyond `most` in all takes from the others. */
export function withCount(counts: Force, key: string, count: number, most: number): Force {
  let room = most - count;
  const others = Object.entries(counts).flatMap(([other, wanted]) => {
    const kept = other === key ? 0 : Math.min(wanted, room);
    room -= kept;
    return kept ? [[other, kept] as const] : [];
  });
  return plus(Object.fromEntries(others), { [key]: count });
}
