/** What circles a globe of radius 50, split into the part behind it and the part in front. */
import { times, type Random } from "../random";
import { circle, hsl, polar, polygon, TURN, type Layer, type Point } from "./shapes";

export type Orbit = "none" | "rings" | "moons" | "belt";

function rings(hue: number, side: number): Layer[] {
  const ring = (inner: number, outer: number) => {
    const arc = (radius: number, sweep: number, x: number) =>
      `A${radius} ${radius * 0.27} 0 0 ${sweep} ${x} 0`;
    return `M${-outer} 0${arc(outer, side, outer)}H${inner}${arc(inner, 1 - side, -inner)}z`;
  };
  return [
    { d: ring(60, 67), colour: hsl(hue, 40, 62), opacity: 0.6 },
    { d: ring(68, 80), colour: hsl(hue + 15, 50, 82), opacity: 0.85 },
    { d: ring(83, 89), colour: hsl(hue, 45, 72), opacity: 0.55 },
  ];
}

/** Faceted boulders, lit from the upper left. */
export function rocks(random: Random, hue: number, places: { at: Point; size: number }[]): Layer[] {
  const outlines = places.map(({ at: [x, y], size }) => ({
    centre: [x + size * 0.2, y + size * 0.15] as const,
    corners: times(8, (i) => polar(((i + 4.6) * TURN) / 8, size * random.between(0.72, 1.15), x, y)),
  }));
  const facet = (from: number, to: number) =>
    outlines.map(({ centre, corners }) => polygon([centre, ...corners.slice(from, to)])).join("");
  return [
    { d: outlines.map(({ corners }) => polygon(corners)).join(""), colour: hsl(hue, 22, 25) },
    { d: facet(0, 6), colour: hsl(hue, 24, 47) },
    { d: facet(1, 4), colour: hsl(hue, 34, 68) },
  ];
}

function belt(random: Random, hue: number, side: number): Layer[] {
  const place = (i: number) => {
    const [x, y] = polar(((i / 21 + 0.5 - side) * TURN) / 2, random.between(64, 88));
    return { at: [x, y * 0.3 + random.between(-3, 3)] as const, size: random.between(1.2, side ? 4.5 : 8) };
  };
  return rocks(random, hue, times(22, place));
}

function moon(x: number, y: number, radius: number, hue: number): Layer[] {
  const reach = radius * 0.707;
  const night = `M${x + reach} ${y - reach}a${radius} ${radius} 0 0 1 ${-2 * reach} ${2 * reach}`;
  return [
    { d: circle(x, y, radius), colour: hsl(hue, 22, 78) },
    { d: circle(x - radius * 0.3, y - radius * 0.2, radius * 0.25), colour: hsl(hue, 18, 62) },
    {
      d: `${night}Q${x + radius * 0.4} ${y + radius * 0.4} ${x + reach} ${y - reach}z`,
      colour: hsl(hue, 25, 22),
    },
  ];
}

export function orbiting(orbit: Orbit, random: Random, hue: number): { behind: Layer[]; before: Layer[] } {
  switch (orbit) {
    case "none":
      return { behind: [], before: [] };
    case "rings":
      return { behind: rings(hue, 1), before: rings(hue, 0) };
    case "belt":
      return { behind: belt(random, hue, 1), before: belt(random, hue, 0) };
    case "moons":
      return {
        behind: moon(random.between(36, 46), -44, random.between(5, 8), hue + 40),
        before: moon(random.between(-42, -25), 44, random.between(8, 12), hue),
      };
  }
}
