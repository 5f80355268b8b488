/** Where a ship can get to with the steps that are left, and how. */
import type { Chart } from "../view";

export interface Leg {
  from: string;
  to: string;
  /** `move` costs the route's energy, `drift` is a free step, and `warp` goes through a wormhole. */
  way: "move" | "drift" | "warp" | "jump";
  energy: number;
}

export interface Range {
  steps: number;
  paid: number;
  free: number;
  /** What the stock can pay for. */
  energy: number;
  warps: number;
  /** A wormhole can be entered from any planet. */
  anywhere: boolean;
}

export const energyOf = (route: Leg[]): number => route.reduce((sum, leg) => sum + leg.energy, 0);
export const legsBy = (route: Leg[], way: Leg["way"]): number => route.filter((it) => it.way === way).length;

function legsFrom(chart: Chart, from: string, anywhere: boolean): Leg[] {
  const legs = chart.routes.flatMap(({ between, energy }): Leg[] => {
    const to = between.includes(from) && between.find((it) => it !== from);
    if (!to) return [];
    return [
      { from, to, way: "drift", energy: 0 },
      { from, to, way: "move", energy },
    ];
  });
  const wormholes = chart.nodes.filter((it) => it.wormhole).map((it) => it.id);
  const exits = anywhere || wormholes.includes(from) ? wormholes.filter((it) => it !== from) : [];
  return [...legs, ...exits.map((to): Leg => ({ from, to, way: "warp", energy: 0 }))];
}

function within(route: Leg[], range: Range): boolean {
  return (
    legsBy(route, "move") <= range.paid &&
    legsBy(route, "drift") <= range.free &&
    legsBy(route, "warp") <= range.warps &&
    energyOf(route) <= range.energy
  );
}

/** By destination: the cheapest route, and then any that saves energy by taking more wormholes. */
export function routesFrom(chart: Chart, start: string, range: Range): Map<string, Leg[][]> {
  const reached: Leg[][] = [];
  let front: Leg[][] = [[]];
  for (let step = 0; step < range.steps; step++) {
    const best = new Map<string, Leg[]>();
    for (const route of front) {
      for (const leg of legsFrom(chart, route.at(-1)?.to ?? start, range.anywhere)) {
        const longer = [...route, leg];
        if (leg.to === start || !within(longer, range)) continue;
        const state = `${leg.to} ${legsBy(longer, "move")} ${legsBy(longer, "warp")}`;
        const known = best.get(state);
        if (!known || energyOf(longer) < energyOf(known)) best.set(state, longer);
      }
    }
    front = [...best.values()];
    reached.push(...front);
  }
  reached.sort(
    (a, b) => legsBy(a, "warp") - legsBy(b, "warp") || energyOf(a) - energyOf(b) || a.length - b.length,
  );
  const routes = new Map<string, Leg[][]>();
  for (const route of reached) {
    const end = route.at(-1)?.to ?? start;
    const kept = routes.get(end) ?? [];
    if (kept.every((it) => energyOf(route) < energyOf(it))) routes.set(end, [...kept, route]);
  }
  return routes;
}
