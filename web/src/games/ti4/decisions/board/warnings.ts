/** What a player would want to know before a move, in sentences. */
import { t } from "../../../../shared/i18n.svelte";
import { areasOf, forcesIn, kindOf, only, plus, size } from "../../map/forces";
import { centres, RADIUS } from "../../map/geometry";
import type { Play } from "../../play.svelte";
import { ownerOf, statsOf, type Force, type PlayerView } from "../../view";
import { overflow, type Draft, type Harbour } from "./fleet";

/** For a force that is to stay in a system's space. */
export function limitWarnings(play: Play, player: PlayerView, system: string, force: Force): string[] {
  const { ships, fighters, groundForces } = overflow(play.catalogue, player, system, force);
  const adrift = fighters + groundForces;
  return [
    ships ? t("ti4-board-warn-fleet", { count: ships, limit: player.fleet_limit }) : [],
    adrift ? t("ti4-board-warn-capacity", { count: adrift, system: play.name(system) }) : [],
  ].flat();
}

function adjacent({ view, catalogue }: Play, system: string): string[] {
  const places = centres(catalogue, view.galaxy);
  const [x, y] = places.get(system) ?? [0, 0];
  const linked = (other: string) => view.wormholes[other]?.some((it) => view.wormholes[system]?.includes(it));
  return [...places]
    .filter(([id, [px, py]]) => id !== system && (Math.hypot(px - x, py - y) < 2 * RADIUS || linked(id)))
    .map(([id]) => id);
}

/** The dice that rivals' units could fire at a system's space. */
export function cannonDice(play: Play, system: string): number {
  const { view, catalogue } = play;
  const areas = [system, ...adjacent(play, system)].flatMap((it) => areasOf(catalogue, it));
  let dice = 0;
  for (const area of areas) {
    for (const { seat, force } of forcesIn(view, area)) {
      const rival = seat === play.seat ? undefined : view.players[seat];
      for (const [piece, count] of Object.entries(force)) {
        const unit = rival && statsOf(catalogue, rival, piece);
        const inRange = unit?.deep_space_cannon || areasOf(catalogue, system).includes(area);
        if (inRange) dice += count * (unit?.space_cannon?.dice ?? 0);
      }
    }
  }
  return dice;
}

export function moveWarnings(play: Play, harbour: Harbour, draft: Draft): string[] {
  const { catalogue, player, system } = harbour;
  const ships = harbour.ships(draft);
  if (!ships.length) return [];
  const arriving = harbour.arriving(draft);
  const origins = new Set(ships.flatMap(({ path }) => path.slice(0, 1)).filter((it) => it !== system));
  const rifts = ships.filter((it) => it.rifts).length;
  const dice = cannonDice(play, system);
  const prizes = (catalogue.systems[system]?.planets ?? []).filter(
    (it) => ownerOf(play.view, it) !== play.seat,
  );
  const troops = size(only(arriving, (piece) => kindOf(catalogue, piece) === "ground_force"));
  return [
    rifts ? t("ti4-board-warn-rift", { count: rifts }) : [],
    dice ? t("ti4-board-warn-cannon", { count: dice }) : [],
    limitWarnings(play, player, system, arriving),
    [...origins].flatMap((it) =>
      limitWarnings(play, player, it, plus(player.units[it], harbour.leaving(draft, it), -1)),
    ),
    prizes.length && !troops ? t("ti4-board-warn-no-troops") : [],
  ].flat();
}
