import { circle, cog, ellipse, star } from "../../../shared/art/shapes";

const DRAWN: Record<string, string> = {
  // A shoot with three leaves.
  arborec:
    "M12 .5q6 6 0 13-6-7 0-13zM.5 8q9 0 10.5 8Q2 17 .5 8zM23.5 8Q14.5 8 13 16q9 1 10.5-8zM11 15h2v5l5 3.5H6l5-3.5z",
  // Two arcs about a spark.
  creuss: `M14 1A11 11 0 0 0 3 18 12 12 0 0 1 14 1zM10 23A11 11 0 0 0 21 6a12 12 0 0 1-11 17z${star(4, 7, 2.4, 12, 12)}`,
  // A coin with a mane.
  hacan: `${star(12, 11.5, 8.5, 12, 12)}${circle(12, 12, 6.5)}M12 7.5l4 4.5-4 4.5L8 12z`,
  // A drop above the waves.
  jol_nar: `M12 1q6 6.5 6 10a6 5.5 0 0 1-12 0q0-3.5 6-10z${circle(12, 10.5, 2.4)}M1 17q3 3 5.5 1t5.5 1q3-3 5.5-1t5.5-1v3q-3 3-5.5 1.5T12 23q-3-3-5.5-1.5T1 20z`,
  // A lens in a triangle.
  l1z1x: `M0 2.5h24L12 23.5z${circle(12, 9.5, 5)}${circle(12, 9.5, 2.4)}`,
  // An iron crown.
  letnev: "M2 4l5.5 6L12 1l4.5 9L22 4l-2.5 13h-15zM12 9l2 3-2 3-2-3zM5 19h14l-1 3.5H6z",
  // A skull.
  mentak: `M12 1.5q9.5 0 9.5 9 0 4.5-4 6V22h-3v-3h-1v3h-3v-3h-1v3h-3v-5.5q-4-1.5-4-6 0-9 9.5-9z${circle(8, 11, 2.6)}${circle(16, 11, 2.6)}`,
  // A flame.
  muaat:
    "M12 0q0 5 5 9l1-3q6 9 1 14.5Q16.5 23.5 12 23.5T5 20.5Q0 14 6.5 5l1.5 4q1-5 4-9zM12 12q-6 6-2 9h4q4-3-2-9z",
  // A serpent's hood.
  naalu: "M12 1q11 0 10 8-1 5-7.5 8L12 24l-2.5-7Q3 14 2 9 1 1 12 1zM6 6.5l1.5 4 3.5 1zM18 6.5l-1.5 4-3.5 1z",
  // A virus.
  nekro: `${cog(6, 11.8, 6.5, 12, 12)}${star(3, 5, 2.5, 12, 12)}`,
  // A paw.
  saar: `M12 11q3 0 7 7t-7 4q-11 3-7-4t7-7z${ellipse(3, 11, 2.4, 3.3)}${ellipse(8.6, 5, 2.6, 4)}${ellipse(15.4, 5, 2.6, 4)}${ellipse(21, 11, 2.4, 3.3)}`,
  // Mandibles around a sting.
  sardakk: "M9 1Q-2 8 4 17l5 3-1-5Q3 9 9 1zM15 1q11 7 5 16l-5 3 1-5q5-6-1-14zM12 7l3 5-3 11.5L9 12z",
  // A star with wings.
  sol: "M12 2l2 6 4 2-4 2-2 11-2-11-4-2 4-2zM0 9l8.5 4.5.6 3L2 13zM24 9l-8.5 4.5-.6 3L22 13zM3 15.5l6.4 2.7.6 3-5-2.5zM21 15.5l-6.4 2.7-.6 3 5-2.5z",
  // A sun above the steps to the throne.
  winnu: `${circle(12, 6, 5.5)}${circle(12, 6, 2.2)}M7.5 13h9v3h-9zM4 17h16v3H4zM.5 21h23v3H.5z`,
  // The plates of a shell.
  xxcha:
    "M12 7.5l4 2.25v4.5l-4 2.25-4-2.25v-4.5zM13 1l8 4.6-4.5 2.6L13 6.2zM11 1L3 5.6l4.5 2.6L11 6.2zM22 7.4v9.2L17.5 14v-4zM2 7.4v9.2L6.5 14v-4zM13 23l8-4.6-4.5-2.6-3.5 2zM11 23l-8-4.6 4.5-2.6 3.5 2z",
  // An egg with a blade in it.
  yin: "M12 .5q9 5 9 15 0 8-9 8t-9-8q0-10 9-15zM12 5l-1.8 8H7v2h3.8v5h2.4v-5H17v-2h-3.2z",
  // A watching eye.
  yssaril: `M0 12Q12-3 24 12 12 27 0 12z${circle(12, 12, 5.4)}M12 7q3.5 5 0 10-3.5-5 0-10z`,
};

/** A path on a 24-unit grid, to be filled by the even-odd rule. */
export const emblem = (faction: string): string => DRAWN[faction] ?? "";
