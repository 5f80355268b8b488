/** Where the planets lie, in units in which a planet's tile is TILE wide. */
import type { Box } from "../../../shared/camera.svelte";
import type { Chart } from "../view";

export type Point = { x: number; y: number };

export const TILE = 78;
/** Between the two closest planets as printed, so that a pack's map may have any scale. */
const NEAREST = 98;
/** What two tiles and the cost of the route between them need. */
export const ELBOW_ROOM = 130;
const NUDGES = 60;
const MARGIN = { x: 64, y: 54 };

const pairsOf = <T>(items: T[]): [T, T][] =>
  items.flatMap((a, at) => items.slice(at + 1).map((b): [T, T] => [a, b]));
const gap = ([a, b]: [Point, Point]): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Crowded planets make room for each other, which lets the whole map be drawn larger. */
export function placesOf({ nodes }: Chart): Map<string, Point> {
  const scale = NEAREST / Math.min(...pairsOf(nodes).map(gap).filter(Boolean), 1000);
  const places = new Map(nodes.map(({ id, x, y }) => [id, { x: x * scale, y: y * scale }]));
  const pairs = pairsOf([...places.values()]);
  for (let round = 0; round < NUDGES; round++) {
    for (const [a, b] of pairs) {
      const push = Math.max(0, ELBOW_ROOM - gap([a, b])) / 4;
      const angle = Math.atan2(b.y - a.y, b.x - a.x);
      const [dx, dy] = [push * Math.cos(angle), push * Math.sin(angle)];
      [a.x, a.y, b.x, b.y] = [a.x - dx, a.y - dy, b.x + dx, b.y + dy];
    }
  }
  return places;
}

export function bounds(points: readonly Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - MARGIN.x, Math.min(...ys) - MARGIN.y];
  return { x, y, width: Math.max(...xs) + MARGIN.x - x, height: Math.max(...ys) + MARGIN.y - y };
}

/** The place of one of `count` ships over a planet, from its middle. */
export function berth(at: number, count: number): Point {
  const across = count > 3 ? Math.ceil(count / 2) : count;
  const row = Math.floor(at / across);
  const inRow = row ? count - across : across;
  return { x: ((at % across) - (inRow - 1) / 2) * 23, y: count > 3 ? row * 22 - 11 : 0 };
}
