/** Where things lie on the map. A hex is flat-topped, and 100 units from its centre to a corner. */
import type { Box } from "../../../shared/camera.svelte";
import { polar, polygon, TURN, type Point } from "../../../shared/art/shapes";
import { times } from "../../../shared/random";
import type { Catalogue, ImperiumView } from "../view";

export const RADIUS = 100;
export const HALF_HEIGHT = (RADIUS * Math.sqrt(3)) / 2;

export const hexagon = (radius: number): string =>
  polygon(times(6, (corner) => polar(((corner + 0.5) * TURN) / 6, radius)));

/** A disc within a tile, from the tile's centre. */
export interface Spot {
  x: number;
  y: number;
  r: number;
}

export const centreOf = ([q, r]: readonly number[]): Point => [
  1.5 * RADIUS * (q ?? 0),
  HALF_HEIGHT * (2 * (r ?? 0) + (q ?? 0)),
];

/** Stands for a system where a position has no tile yet. */
export const vacancy = (position: number): string => `@${position}`;
export const vacantPosition = (id: string): number | null =>
  id.startsWith("@") ? Number(id.slice(1)) : null;

/** The galaxy, with a vacancy in each position that is about to be filled. */
export const layoutOf = ({ galaxy, homes, open_positions, phase }: ImperiumView): string[] =>
  galaxy.map(
    (system, at) =>
      system ?? (phase === "setup" && [...homes, ...open_positions].includes(at) ? vacancy(at) : ""),
  );

/** Clear of the outer ring, in a corner of the room that the rings take. */
const CORNER: Point = [470, 530];

/** The centre of each system on the table. A home off the board lies in a corner, on the side of its gate. */
export function centres(catalogue: Catalogue, galaxy: readonly (string | null)[]): Map<string, Point> {
  const places = new Map<string, Point>();
  for (const [position, system] of galaxy.entries()) {
    if (!system) continue;
    const hex = catalogue.positions[position];
    const gate = Object.values(catalogue.factions).find((it) => it.home_system === system)?.gate;
    const [x, y] = places.get(gate ?? "") ?? [0, 0];
    // The bottom right corner has the zoom buttons.
    places.set(
      system,
      hex ? centreOf(hex) : [x > 0 ? CORNER[0] : -CORNER[0], x > 0 || y < 0 ? -CORNER[1] : CORNER[1]],
    );
  }
  return places;
}

/** Around the hexes with these centres. */
export function bounds(points: readonly Point[]): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs) - RADIUS, Math.min(...ys) - HALF_HEIGHT];
  return { x, y, width: Math.max(...xs) + RADIUS - x, height: Math.max(...ys) + HALF_HEIGHT - y };
}

/** Planets keep to the lower part of a tile, which leaves the upper for ships. */
const SPOTS: Spot[][] = [
  [{ x: 0, y: 7, r: 35 }],
  [
    { x: -41, y: 10, r: 32 },
    { x: 41, y: 10, r: 32 },
  ],
  [
    { x: -58, y: -2, r: 25 },
    { x: 0, y: 17, r: 25 },
    { x: 58, y: -2, r: 25 },
  ],
];

/** For each planet of a system, and then for its printed wormhole. */
export function spotsOf(catalogue: Catalogue, system: string): Spot[] {
  const tile = catalogue.systems[system];
  return SPOTS[(tile?.planets.length ?? 0) + (tile?.wormhole ? 1 : 0) - 1] ?? [];
}

export function planetSpots(catalogue: Catalogue, system: string): (Spot & { id: string })[] {
  const spots = spotsOf(catalogue, system);
  return (catalogue.systems[system]?.planets ?? []).flatMap((id, at) =>
    spots[at] ? { ...spots[at], id } : [],
  );
}

/** Where the units of an area stand, on the whole map. */
export function pointOf(
  catalogue: Catalogue,
  places: ReadonlyMap<string, Point>,
  area: string,
): Point | null {
  const system = catalogue.planets[area]?.system ?? area;
  const centre = places.get(system);
  const spot = planetSpots(catalogue, system).find(({ id }) => id === area) ?? { x: 0, y: -30 };
  return centre ? [centre[0] + spot.x, centre[1] + spot.y] : null;
}

/** The nearest of `places` in a direction. Sideways there are two, and the one nearer the middle row wins. */
export function neighbour<T>(places: ReadonlyMap<T, Point>, from: T, [dx, dy]: Point): T | undefined {
  const [x, y] = places.get(from) ?? [0, 0];
  const ahead = [...places].flatMap(([id, [px, py]]) => {
    const [along, across] = [(px - x) * dx + (py - y) * dy, Math.abs((px - x) * dy + (py - y) * dx)];
    return along > 1 ? { id, cost: along + 2 * across + Math.abs(py) / 1000 } : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.id;
}
