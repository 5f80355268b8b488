import { expect, it } from "vitest";
import { parse } from "yaml";
import text from "../../../../../src/starhall/games/transgalactica/components/pack.yaml?raw";
import type { Chart } from "../view";
import { ELBOW_ROOM, placesOf, TILE, type Point } from "./geometry";

const { maps }: { maps: Chart[] } = parse(text);

function nearest(chart: Chart): number {
  const places = [...placesOf(chart).values()];
  return Math.min(
    ...places.flatMap((a, at) => places.slice(at + 1).map((b) => Math.hypot(a.x - b.x, a.y - b.y))),
  );
}

function distanceToRoute(point: Point, a: Point, b: Point): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const along = Math.max(0, Math.min(1, ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy)));
  return Math.hypot(a.x + along * dx - point.x, a.y + along * dy - point.y);
}

it.each(maps)("gives each planet of $id room, and runs no route under another", (chart) => {
  const places = placesOf(chart);
  expect(nearest(chart)).toBeGreaterThan(ELBOW_ROOM - 2);
  for (const { between } of chart.routes) {
    const [a, b] = between.map((it) => places.get(it)) as [Point, Point];
    const others = [...places].filter(([id]) => !between.includes(id));
    expect(Math.min(...others.map(([, it]) => distanceToRoute(it, a, b)))).toBeGreaterThan(TILE / 2);
  }
});

it("parts planets that a pack puts on one spot", () => {
  const nodes = [..."abc"].map((id) => ({ id, x: 5, y: 5 }));
  expect(nearest({ nodes } as Chart)).toBeGreaterThan(TILE);
});
