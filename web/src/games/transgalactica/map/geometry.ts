/** Where the planets lie, in units in which a planet's tile is TILE wide. */
import type { Box } from "../../../shared/camera.svelte";
import type { Chart } from "../view";

export type Point = { x: number; y: number };

export const TILE = 78;
/** Between the two closest planets, so that a pack's map may have any scale. */
const NEAREST = 112;
const MARGIN = { x: 62, y: 54 };

export function placesOf({ nodes }: Chart): Map<string, Point> {
  const gaps = nodes.flatMap((a, at) => nodes.slice(at + 1).map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
  const scale = NEAREST / Math.min(...gaps.filter(Boolean), 1000);
  return new Map(nodes.map(({ id, x, y }) => [id, { x: x * scale, y: y * scale }]));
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
  return { x: ((at % across) - (inRow - 1) / 2) * 21, y: count > 3 ? row * 21 - 11 : 0 };
}
