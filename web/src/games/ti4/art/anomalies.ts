/** The pictures of anomalies, each within a tile around the origin. Gradients come from `map/Paints.svelte`. */
import { rocks } from "../../../shared/art/orbit";
import { circle, ellipse, line, polar, repeat, star, TURN, type Layer } from "../../../shared/art/shapes";
import { seeded, times, type Random } from "../../../shared/random";
import type { System } from "../view";

/** Arms that wind inwards from `radius`. */
export function spiral(arms: number, radius: number, turns: number): string {
  const at = (arm: number, step: number) =>
    polar(TURN * (arm / arms + (turns * step) / 20), radius * 0.93 ** step);
  return repeat(arms, (arm) => line(times(21, (step) => at(arm, step))));
}

function cloud(random: Random, paint: string, count: number): Layer[] {
  return times(count, () => {
    const [x, y] = polar(random.between(0, TURN), random.between(24, 42));
    return { d: ellipse(x, y, random.between(30, 50), random.between(26, 44)), colour: `url(#ti4-${paint})` };
  });
}

const PICTURES: Record<NonNullable<System["anomaly"]>, (random: Random) => Layer[]> = {
  asteroid_field: (random) =>
    rocks(
      random,
      28,
      times(34, (index) => ({
        at: polar(index * 2.4 + random.between(-0.3, 0.3), 12.3 * Math.sqrt(index + 0.5)),
        size: index % 4 ? random.between(3, 7) : random.between(9, 14),
      })),
    ),
  supernova: () => [
    { d: circle(0, 0, 84), colour: "url(#ti4-fire)" },
    { d: star(14, 76, 30), colour: "#ffb347", opacity: 0.35 },
    { d: star(9, 60, 26), colour: "#ffe9a8", opacity: 0.5 },
    { d: circle(0, 0, 48), colour: "url(#ti4-flash)" },
  ],
  nebula: (random) => [
    ...cloud(random, "violet", 9),
    ...cloud(random, "rose", 3),
    ...cloud(random, "teal", 1),
  ],
  gravity_rift: () => [
    { d: circle(0, 0, 82), colour: "url(#ti4-teal)" },
    { d: spiral(7, 76, 0.7), colour: "#9fdcff", width: 2, opacity: 0.5 },
    { d: circle(0, 0, 25), colour: "#e8f7ff", width: 5, opacity: 0.85 },
    { d: circle(0, 0, 24), colour: "#000" },
  ],
};

export const anomalyPicture = ({ id, anomaly }: System): Layer[] =>
  anomaly ? PICTURES[anomaly](seeded(id)) : [];
