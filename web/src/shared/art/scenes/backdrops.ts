/** What lies behind a picture's subject, on a canvas of 100 by 140. */
import { circle, ellipse, hsl, line, noise, polar, polygon, repeat, star, TURN, type Layer } from "../shapes";
import { scatter, times, type Random } from "../../random";

export function stars(random: Random): Layer[] {
  return [
    { d: scatter(random, 60, 100, 140), colour: "#fff", width: 0.4, opacity: 0.6 },
    { d: scatter(random, 12, 100, 140), colour: "#fff", width: 0.8, opacity: 0.85 },
    { d: repeat(2, () => star(4, 2.4, 0.4, random.between(16, 96), random.between(30, 60))), colour: "#fff" },
  ];
}

/** Two ridges, paler with distance. */
export function landscape(random: Random, land: number, jagged: boolean): Layer[] {
  const ridge = (level: number, height: number) => {
    const wave = noise(random, jagged ? 6 : 3);
    const crest = times(41, (i) => [i * 2.5, level + height * wave(i / 11)] as const);
    return polygon([...crest, [100, 140], [0, 140]]);
  };
  return [
    { d: ridge(96, 13), colour: hsl(land, 36, 38) },
    { d: ridge(107, 8), colour: hsl(land, 40, 25) },
  ];
}

/** Boulders in front, which root a subject in the ground. */
export function foreground(random: Random, land: number): Layer[] {
  const wave = noise(random, 6);
  const crest = times(41, (i) => [i * 2.5, 116 + 2 * wave(i / 4) + ((i - 24) / 9) ** 2] as const);
  return [
    { d: polygon([...crest, [100, 140], [0, 140]]), colour: hsl(land, 40, 12) },
    { d: line(crest), colour: hsl(land, 45, 42), width: 0.5 },
    {
      d: repeat(9, () =>
        ellipse(random.between(10, 100), random.between(125, 139), random.between(2, 9), 0.6),
      ),
      colour: hsl(land, 40, 21),
    },
  ];
}

/** A dial behind the subject, and a pedestal under it or, for a `grand` one, rays around it. */
export function stage(
  random: Random,
  glow: number,
  [x, y]: readonly [number, number],
  grand: boolean,
): Layer[] {
  const colour = hsl(glow, 90, 72);
  const spoke = (i: number) =>
    line([polar((i * TURN) / 48, 40, x, y), polar((i * TURN) / 48, i % 4 ? 42 : 45, x, y)]);
  const ray = (i: number) =>
    polygon([[x, y], polar((i * TURN) / 14, 130, x, y), polar(((i + 0.45) * TURN) / 14, 130, x, y)]);
  const trace = () =>
    `M100 ${random.between(30, 110)}h${-random.between(4, 14)}l-5-5h${-random.between(2, 9)}`;
  const floor =
    repeat(13, (i) => `M${x + (i - 6) * 10} 114L${x + (i - 6) * 28} 140`) +
    repeat(5, (i) => `M0 ${114 + i * i * 1.5}h100`);
  const dial = {
    d: circle(x, y, 40) + circle(x, y, 52) + repeat(48, spoke),
    colour,
    width: 0.5,
    opacity: 0.4,
  };
  if (grand) return [{ d: repeat(14, ray), colour, opacity: 0.13 }, dial];
  return [
    { d: repeat(5, trace), colour, width: 0.5, opacity: 0.3 },
    dial,
    { d: "M0 114h100v26H0z", colour: "#0b1020", opacity: 0.85 },
    { d: floor, colour, width: 0.4, opacity: 0.45 },
    { d: ellipse(x, 115, 36, 6), colour: hsl(glow, 40, 22) },
    { d: ellipse(x, 115, 36, 6), colour, width: 0.7 },
  ];
}
