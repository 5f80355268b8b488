import { circle } from "../../../shared/art/shapes";
import { seeded, times } from "../../../shared/random";

function rays(count: number, inner: number, outer: number): string {
  const points = times(2 * count, (index) => {
    const [angle, reach] = [(Math.PI * index) / count, index % 2 ? inner : outer];
    return `${(12 + reach * Math.sin(angle)).toFixed(1)} ${(12 - reach * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${points.join("L")}z`;
}

const DRAWN: Record<string, string> = {
  // A coin with a mane.
  hacan: `${rays(12, 8.5, 11.5)}${circle(12, 12, 6.5)}M12 7.5l4 4.5-4 4.5L8 12z`,
  // A drop above the waves.
  jol_nar: `M12 1q6 6.5 6 10a6 5.5 0 0 1-12 0q0-3.5 6-10z${circle(12, 10.5, 2.4)}M1 17q3 3 5.5 1t5.5 1q3-3 5.5-1t5.5-1v3q-3 3-5.5 1.5T12 23q-3-3-5.5-1.5T1 20z`,
  // An iron crown.
  letnev: "M2 4l5.5 6L12 1l4.5 9L22 4l-2.5 13h-15zM12 9l2 3-2 3-2-3zM5 19h14l-1 3.5H6z",
  // Mandibles around a sting.
  sardakk: "M9 1Q-2 8 4 17l5 3-1-5Q3 9 9 1zM15 1q11 7 5 16l-5 3 1-5q5-6-1-14zM12 7l3 5-3 11.5L9 12z",
  // A star with wings.
  sol: "M12 2l2 6 4 2-4 2-2 11-2-11-4-2 4-2zM0 9l8.5 4.5.6 3L2 13zM24 9l-8.5 4.5-.6 3L22 13zM3 15.5l6.4 2.7.6 3-5-2.5zM21 15.5l-6.4 2.7-.6 3 5-2.5z",
  // The plates of a shell.
  xxcha:
    "M12 7.5l4 2.25v4.5l-4 2.25-4-2.25v-4.5zM13 1l8 4.6-4.5 2.6L13 6.2zM11 1L3 5.6l4.5 2.6L11 6.2zM22 7.4v9.2L17.5 14v-4zM2 7.4v9.2L6.5 14v-4zM13 23l8-4.6-4.5-2.6-3.5 2zM11 23l-8-4.6 4.5-2.6 3.5 2z",
};

/** A path on a 24-unit grid, to be filled by the even-odd rule. */
export function emblem(faction: string): string {
  const random = seeded(faction);
  const points = random.pick([3, 4, 5, 6, 7, 8]);
  return DRAWN[faction] ?? rays(points, random.between(5.5, 9), 11.5) + rays(random.pick([2, 3, 4]), 2, 4.5);
}
