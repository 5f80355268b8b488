/** The map in words, for its caption and for screen readers. */
import { t } from "../../../shared/i18n.svelte";
import type { Play } from "../play.svelte";
import { ownerOf, type Force } from "../view";
import { forcesIn, stacksOf } from "./forces";
import { vacantPosition } from "./geometry";

export function forceText(play: Play, force: Force): string {
  return stacksOf(play.catalogue, force)
    .map(({ piece, count }) => `${count} × ${play.name(piece)}`)
    .join(", ");
}

const unitsIn = (play: Play, area: string): string[] =>
  forcesIn(play.view, area).map(
    ({ seat, force }) => `${play.session.nameOf(seat)}: ${forceText(play, force)}`,
  );

/** An area, or a vacancy by its ring and its place in it, clockwise from the top. */
export function placeName(play: Play, id: string): string {
  const position = vacantPosition(id);
  if (position === null) return play.name(id);
  const seat = play.view.homes.indexOf(position);
  if (seat >= 0) return t("ti4-board-home-of", { name: play.session.nameOf(seat) });
  const ring = [0, 6, 18].filter((last) => position > last).length;
  return t("ti4-board-vacancy", { ring, number: position - 3 * ring * (ring - 1) });
}

export function planetText(play: Play, id: string): string {
  const owner = ownerOf(play.view, id);
  const card = owner === null ? undefined : play.view.players[owner]?.planets[id];
  const { resources = 0, influence = 0 } = card ?? play.catalogue.planets[id] ?? {};
  const facts = t("ti4-board-planet", {
    planet: play.name(id),
    resources,
    influence,
    owner: owner === null ? null : play.session.nameOf(owner),
    exhausted: Boolean(card?.exhausted),
  });
  return [facts, ...unitsIn(play, id)].join("; ");
}

export function systemText(play: Play, system: string): string {
  const { view, catalogue, session } = play;
  const tokens = view.players.flatMap((it, seat) => (it.tokens.includes(system) ? session.nameOf(seat) : []));
  return [
    ...(view.wormholes[system] ?? []).map(play.name),
    ...unitsIn(play, system),
    ...(catalogue.systems[system]?.planets ?? []).map((id) => planetText(play, id)),
    ...(tokens.length ? [t("ti4-board-tokens", { names: tokens.join(", ") })] : []),
  ].join(". ");
}
