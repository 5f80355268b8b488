/** Objects and insignia. */
import { box, circle, cog, ellipse, line, polar, repeat, star, TURN } from "../shapes";
import { times } from "../../random";
import type { Motif, Stroke } from "./motif";

const strand = (side: number) => line(times(45, (i) => [side * 19 * Math.sin(i / 5), i * 2 - 44]));

function crate(x: number, y: number, top: Stroke[0], side: Stroke[0]): Stroke[] {
  return [
    ["dark", `M${x} ${y}l21-10v24l-21 10z`],
    [side, `M${x} ${y}l-21-10v24l21 10z`],
    [top, `M${x} ${y}l-21-10 21-10 21 10z`],
  ];
}

function coins(x: number, count: number): Stroke[] {
  return [
    ["accent", repeat(count, (i) => ellipse(x, 35 - i * 7, 14, 5.5) + box(x - 14, 30 - i * 7, 28, 5))],
    ["black", repeat(count, (i) => `M${x - 14} ${35 - i * 7}a14 5.5 0 0 0 28 0`), 0.8],
    ["glow", ellipse(x, 37 - count * 7, 14, 5.5)],
  ];
}

const LAUREL = repeat(6, (i) => {
  const [x, y] = polar(-2.8 + i * 0.38, 38);
  return `M${x} ${y}q${i * 2 - 16} ${-i * 1.5} ${i * 3.5 - 15} ${-7 - i * 1.7}q${12 - i} ${i} ${15 - i * 3.5} ${7 + i * 1.7}z`;
});

export const SYMBOLS = {
  flask: {
    half: [
      ["dark", "M0-34h-9v24l-25 42q-3 8 6 8H0z"],
      ["accent", "M0 8h-19l-14 24q-2 7 6 7H0z"],
      ["light", "M0-35h-12 3v25l-25 42q-3 8 6 8H0", 2.6],
    ],
    over: [
      [
        "glow",
        circle(-8, 26, 4.5) + circle(8, 18, 3) + circle(1, -2, 3) + circle(-1, -18, 2) + circle(5, -46, 4),
      ],
    ],
  },
  helix: {
    under: [
      ["haze", strand(1) + strand(-1), 10],
      [
        "mid",
        repeat(15, (i) => `M${-19 * Math.sin((i * 3) / 5)} ${i * 6 - 44}H${19 * Math.sin((i * 3) / 5)}`),
        2.2,
      ],
      ["accent", strand(1), 5],
      ["light", strand(-1), 5],
    ],
  },
  coins: { under: [...coins(0, 9), ...coins(-27, 4), ...coins(27, 6), ["white", star(4, 9, 2, 11, -29)]] },
  growth: {
    under: [
      ["mid", repeat(4, (i) => box(i * 21 - 40, 22 - i * 13, 17, 18 + i * 13))],
      ["light", repeat(4, (i) => box(i * 21 - 40, 22 - i * 13, 10, 18 + i * 13))],
      ["accent", "M-40 4l22-20 12 8 32-28", 5],
      ["accent", "M16-43l22-4-4 22z"],
    ],
  },
  debt: {
    under: [...coins(-27, 7), ...coins(0, 4), ...coins(27, 1)],
    over: [
      ["light", "M-32-40l22 16 10-7 30 30", 5],
      ["light", "M38-12l3 22-22-3z"],
    ],
  },
  scales: {
    half: [
      ["mid", "M-31-24l-14 34M-31-24l14 34", 1.2],
      ["light", "M0-44l-4 10v62l-16 8v5H0zM0-31q-18 8-33 3v5q16 4 33 0z"],
      ["glow", circle(-31, 5, 6)],
      ["accent", "M-48 9h34q-4 12-17 12T-48 9z"],
    ],
  },
  crates: {
    under: [
      ...crate(-22, 14, "light", "mid"),
      ...crate(22, 14, "light", "mid"),
      ...crate(0, -20, "glow", "accent"),
    ],
  },
  dice: {
    under: [
      ["light", "M0-40l36 18L0-4l-36-18z"],
      ["mid", "M0-4l-36-18v42L0 38z"],
      ["accent", "M0-4l36-18v42L0 38z"],
      ["black", ellipse(0, -22, 7, 4) + ellipse(-26, -4, 3.5, 5) + ellipse(-10, 20, 3.5, 5)],
      ["white", repeat(3, (i) => ellipse(9 + i * 9, 22 - i * 14, 3.2, 4.5))],
    ],
  },
  hazard: {
    under: [
      ["haze", circle(0, 0, 46)],
      ["accent", circle(0, 0, 37)],
      [
        "black",
        repeat(3, (i) => {
          const at = (sixths: number, radius: number) =>
            polar(((2 * i + sixths) * TURN) / 6, radius).join(" ");
          return `M${at(0.5, 10)}L${at(0.5, 32)}A32 32 0 0 1 ${at(1.5, 32)}L${at(1.5, 10)}z`;
        }) + circle(0, 0, 6),
      ],
    ],
  },
  gears: {
    under: [
      ["mid", cog(7, 20, 14, 27, 22)],
      ["light", cog(10, 33, 26, -11, -10)],
      ["dark", circle(-11, -10, 18) + circle(27, 22, 7)],
      ["accent", circle(-11, -10, 12)],
      ["glow", circle(-11, -10, 5) + circle(27, 22, 3)],
    ],
  },
  banner: {
    half: [
      ["accent", "M0-36h-25v76L0 24z"],
      ["light", "M0-52l-4 11h-29v5H0zM-21-36h2v72l-2 1.4z"],
      ["black", "M0-24l-15 18L0 14z"],
      ["glow", "M0-16L-8-6 0 5z"],
    ],
  },
  crown: {
    half: [
      ["dark", "M0-8l-22-18-8 46H0z"],
      ["accent", "M0-40L-15 0l-27-24 10 46H0z"],
      ["light", "M0 20h-33v12H0z" + circle(-42, -26, 4)],
      ["black", circle(-20, 26, 2.5) + "M0-2l-6 9 6 9z"],
    ],
    over: [["white", star(4, 10, 2.5, 0, -42)]],
  },
  laurel: {
    half: [["accent", LAUREL]],
    over: [
      ["dark", circle(0, -2, 25)],
      ["light", circle(0, -2, 25) + ellipse(0, -2, 11, 25) + "M-23-11h46M-23 7h46", 1.6],
      ["glow", star(5, 8, 3.5, 0, -38)],
    ],
  },
  union: {
    under: [
      ["haze", circle(0, 0, 34), 13],
      ["light", repeat(8, (i) => star(5, 9, 4, ...polar((i * TURN) / 8, 35)))],
      ["accent", star(4, 25, 8)],
      ["glow", star(4, 14, 4)],
    ],
  },
  picks: {
    half: [
      ["mid", "M30 36l-54-58", 5],
      ["light", "M-46 0Q-40-36-2-42Q-28-24-46 0z"],
    ],
    over: [
      ["accent", "M-11-8h22l9 12L0 27-20 4z"],
      ["glow", "M-11-8H3L-6 4l6 23L-20 4z"],
    ],
  },
  exchange: {
    under: [
      ["light", "M-37-6A38 38 0 0 1 26-27M37 6A38 38 0 0 1-26 27", 6],
      ["light", "M36-38l3 25-24-5zM-36 38l-3-25 24 5z"],
      ...crate(0, -2, "glow", "accent"),
    ],
  },
} satisfies Record<string, Motif>;
