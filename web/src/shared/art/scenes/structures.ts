/** Things that stand on the ground. */
import { box, circle, ellipse, repeat, star } from "../shapes";
import type { Motif } from "./motif";

const windows = (x: number, y: number, width: number, floors: number) =>
  repeat(floors, (floor) => `M${x} ${y + floor * 6}h${width}`);

export const STRUCTURES = {
  city: {
    under: [
      ["dark", "M-46 40V8h9V-8h10v48zM22 40V-22l10 6V4h12v36z"],
      ["mid", "M-32 40V-14l15-10v64zM12 40V-6h15v46z"],
      ["glow", windows(-28, -10, 7, 8) + windows(16, 0, 7, 6) + windows(35, 10, 5, 4), 1.4],
    ],
    half: [
      ["light", "M0-56l-2 18-7 8v44l-7 10v16H0zM0-22h-17l5 6H0z"],
      ["accent", box(-3, -10, 3, 42)],
    ],
  },
  domes: {
    under: [
      ["mid", "M29 36V-12h3v48z" + ellipse(30.5, -14, 9, 3.5)],
      ["dark", "M-36 34a32 34 0 0 1 64 0z"],
      ["light", "M-20 34V18h7v16zM-10 34V8h8v26zM1 34V14h8v20z"],
      ["haze", "M-36 34a32 34 0 0 1 64 0z"],
      ["glow", "M-36 34a32 34 0 0 1 64 0M-4 0q-19 8-19 34M-4 0q19 8 19 34M-31 17q27-8 54 0", 0.9],
      ["accent", "M20 36a14 14 0 0 1 28 0z"],
      ["mid", "M-38 33h87l2 7h-91z"],
      ["glow", circle(30.5, -21, 1.8) + repeat(8, (i) => box(-33 + i * 10, 35.5, 5, 2))],
    ],
  },
  crystals: {
    under: [
      ["haze", "M0-46l19 18L8 40H-8l-12-68z"],
      ["accent", "M-8 40l-30-34-2-18 17 7L0 36zM6 40l16-48 16-10 3 18-25 40zM-7 40l-7-64L0-42l13 18-7 64z"],
      ["glow", "M-7 40l-7-64L0-42l-2 82zM-40-12l17 7L-8 26zM38-18L22-8 10 32z"],
      ["white", star(4, 9, 1.5, 0, -40) + star(4, 6, 1, 37, -16)],
      ["dark", "M-30 42l10-11 12 4 9-5 13 6 9-4 9 10z"],
    ],
  },
  derrick: {
    under: [
      [
        "mid",
        "M-18 40L-6-34H6l12 74M-8-20L10-6l-22 14 27 14-32 16M8-20l-18 14 22 14-27 14 32 16M8-22l32 50",
        2,
      ],
      ["light", circle(0, -36, 9), 3],
      ["accent", box(-13, -26, 26, 5) + "M-46 40l11-17 13 17z"],
      ["light", "M18 40V22l14-6 14 6v18z"],
      ["dark", "M32 16l14 6v18H32z" + box(-24, 35, 44, 5)],
      ["glow", circle(0, -36, 3) + box(22, 26, 7, 5) + "M-2-20h4L1 35h-2z"],
    ],
  },
  ruins: {
    under: [
      ["haze", circle(0, -4, 22)],
      ["mid", "M-46 40l2-26 5 5 4-9 2 30zM35 40l3-38 6 8 3 30z"],
    ],
    half: [
      ["light", "M-7-46Q-36-30-30 8l5 26h13Q-28-12-7-32z"],
      ["mid", "M0 30h-20v5h-11v6H0z"],
      ["accent", "M-24-14l-1 7M-24.5 0l1 5M-22 12l2 10M-20-24l3-5", 2],
      ["glow", "M0-18l-8 14 8 14z"],
    ],
  },
  monolith: {
    half: [
      ["haze", "M0-70h-3l-7 60H0z"],
      ["mid", "M0-8h-14l-6 16h-7l-5 16h-8l-6 17H0z"],
      ["light", "M0-8h-14l-1.5 4H0zM0 8h-27l-1.5 4H0zM0 24h-40l-1.5 4H0z"],
      ["accent", "M0-46l-15 22L0-13z"],
      ["black", "M0 14l-7 8v19h7z"],
      ["glow", "M-12 17h-9M-13 34h-7m-5 0h-8M-4 2h-8M0 26v12", 1.5],
    ],
  },
  stele: {
    under: [
      ["haze", circle(0, -4, 38)],
      ["dark", "M-22 41l-3-66 16-19 26 4 9 20 2 61z"],
      ["black", "M17-40l9 20 2 61h-9z"],
      [
        "glow",
        "M-15-20l4-8 4 8zM0-28v8h7v-4M-16-10h8l-8 8h8M-15 8v8m6-8v8m-6-4h6M0 16l4-8 4 8M-15 26h23M-15 32h14" +
          circle(4, -6, 4),
        1.6,
      ],
    ],
  },
  fortress: {
    under: [
      ["haze", "M34-34l28-28", 6],
      ["glow", "M34-34l28-28", 1.5],
      ["mid", "M0 0l32-32", 5],
      ["dark", "M0 0l19-19", 9],
    ],
    half: [
      ["light", "M0-12q-19 0-20 22H0z"],
      ["mid", "M0 8h-26l-4 8h-3V2h-4v4h-3V2h-4l-4 39H0z"],
      ["accent", "M0 12h-28l-2 4H0z"],
      ["black", "M0 24h-7l-3 17H0z"],
      ["glow", "M-41 14h4M-26 24h9M-10 1H0", 1.8],
    ],
  },
  factory: {
    under: [
      ["haze", circle(20, -38, 8) + circle(31, -46, 11) + circle(36, -24, 6)],
      ["mid", "M13 20l2-50h8l2 50zM29 20l2-36h7l2 36z"],
      ["accent", box(14.5, -24, 9, 4) + box(30.5, -10, 8, 4)],
      ["light", "M-42 40V10l18-14v14l18-14v14l18-14v44z"],
      ["dark", box(12, 12, 32, 28) + box(-42, 33, 54, 7) + box(-38, 16, 46, 10)],
      ["glow", repeat(5, (i) => box(-36 + i * 8.8, 18, 6.5, 6)) + box(20, 24, 15, 16)],
    ],
  },
  tanks: {
    half: [
      ["dark", "M-40 20v20M-20 20v20M-30 34H0", 3],
      ["mid", circle(-29, 14, 17)],
      ["light", "M0-28q-16 0-16 12v56H0z"],
      ["accent", box(-16, -10, 16, 6) + box(-46, 12, 30, 4)],
      ["black", "M0 4l-9 16h9z"],
      ["glow", circle(0, -31, 2)],
    ],
  },
  temple: {
    under: [
      ["haze", circle(0, -24, 23)],
      ["glow", circle(0, -24, 17), 1.6],
    ],
    half: [
      ["mid", "M-30-18Q-44 10-38 36h14Q-34 10-30-18z" + box(-44, 34, 44, 7)],
      ["light", "M0-40Q-4 14-26 35H0z"],
      ["accent", "M0 4Q-4 24-13 35H0z"],
      ["glow", "M0 20l-5 15h5z" + circle(-30, -22, 2)],
    ],
    over: [["white", star(4, 9, 2, 0, -45)]],
  },
  forest: {
    under: [
      ["mid", "M-6 41Q2 10-4-18h7Q10 12 6 41zM-33 41q4-16 0-32h4q6 16 3 32zM28 41q-2-22 4-38h4q-5 18-2 38z"],
      ["dark", ellipse(0, -18, 30, 5) + ellipse(-31, 9, 16, 3) + ellipse(33, 2, 16, 3)],
      ["accent", "M-30-18Q0-62 30-18Q0-24-30-18zM-47 9q16-26 32 0q-16-3-32 0zM17 2q16-26 32 0q-16-3-32 0z"],
      [
        "glow",
        circle(-10, -29, 3) +
          circle(4, -34, 2.2) +
          circle(14, -26, 2.6) +
          circle(-33, 2, 2) +
          circle(35, -5, 2),
      ],
      ["glow", "M-18-8h.01M16 14h.01M-16 22h.01M12-6h.01M44 20h.01", 2],
    ],
  },
  resort: {
    under: [
      ["light", "M6-50Q52-10 34 36H6z"],
      ["accent", repeat(7, (i) => `M10 ${i * 8 - 22}h${Math.min(22, 11 + i * 3.5)}`), 2.4],
      ["mid", "M2-56h4v92H0z"],
      ["haze", ellipse(4, 39, 46, 6)],
      ["black", "M-30 40q-2-20 6-38", 3],
      [
        "black",
        "M-24 2q-14-8-24 6 12-6 24-6-4-14-20-13 13 4 20 13 4-15 18-14-12 5-18 14 16-4 21 11-9-9-21-11z",
        2,
      ],
    ],
  },
  sculpture: {
    under: [
      ["accent", "M0 30C-52 4 34-12 0-44", 7],
      ["light", "M0 30C50 2-36-10-14-34", 4.5],
      ["glow", circle(20, -28, 7) + circle(-26, -8, 4)],
    ],
    half: [["mid", "M0 28h-14l-3 7h-8v6H0z"]],
  },
  launch: {
    under: [["mid", "M24 40v-70h10v70M24-30l10 14-10 14 10 14-10 14 10 14M24-14H10M24 8H10", 1.7]],
    half: [
      ["haze", circle(-20, 38, 9) + circle(-34, 40, 6)],
      ["glow", "M-6 22l6 20V22z"],
      ["accent", "M-9 0l-11 16v12l12-9z"],
      ["light", "M0-52Q-17-24-8 22h8z"],
      ["accent", "M0-52q-5 8-7.5 18H0z"],
    ],
    over: [["black", circle(0, -20, 4)]],
  },
  bank: {
    half: [
      ["dark", box(-36, -10, 36, 44)],
      ["light", "M0-40l-44 22v7H0z" + box(-36, -8, 7, 38) + box(-23, -8, 7, 38) + box(-10, -8, 7, 38)],
      ["mid", "M0 29h-40v5h-6v7H0z"],
      ["accent", "M0-33l-28 15H0z"],
    ],
    over: [["white", star(4, 6, 2, 0, -24)]],
  },
  market: {
    under: [
      ["dark", box(-36, -12, 72, 50)],
      ["haze", box(-32, -10, 64, 30)],
      ["glow", circle(-20, 13, 7) + "M-6 20l7-17 7 17z" + box(14, 7, 13, 13)],
    ],
    half: [
      ["mid", box(-40, 20, 40, 20) + box(-38, -12, 4, 34)],
      ["light", "M0-36h-32l-13 22a7.5 7.5 0 0 0 15 0a7.5 7.5 0 0 0 15 0a7.5 7.5 0 0 0 15 0z"],
      ["accent", "M-21-36h11l-5 22a7.5 7.5 0 0 1-15 0z" + box(-40, 26, 40, 4)],
    ],
  },
  bridge: {
    half: [
      ["glow", "M-50 14Q-30 6-24-30Q-16 8 0 8M-14-4v22M-7 5v13M-34 0v18M-42 9v9", 1],
      ["light", "M-24-42l-5 82h10z"],
      ["mid", box(-52, 17, 52, 6)],
      ["accent", box(-52, 22, 52, 2) + circle(-24, -42, 2.5)],
    ],
  },
} satisfies Record<string, Motif>;
