/** Creatures and machines. */
import { box, circle, ellipse, polar, repeat, star, TURN } from "../shapes";
import type { Motif } from "./motif";

export const FIGURES = {
  robot: {
    half: [
      ["dark", "M-14 10l-4 28M-24-12l-12 16 3 14", 6],
      ["mid", "M-28 41l4-16h12l2 16zM-40 8h12l2 16-5-5-3 1-5 5z" + box(-11, 4, 11, 11)],
      ["light", "M0-22h-21l-1 10 9 19H0zM0-44h-8l-4 5v11l5 4h7z"],
      ["accent", "M-19-24q-16-2-17 15l14 2z"],
      ["black", box(-9, -38, 9, 7)],
      ["glow", box(-7, -36, 7, 3) + "M0-16l-6 7 6 7z"],
    ],
  },
  walker: {
    half: [
      ["dark", "M-10 2l-16-6-4 44", 3.5],
      ["mid", "M-14-4l-22-18-10 30 2 32", 4],
      ["accent", circle(-36, -22, 4.5) + "M0 8h-9l9 28z"],
      ["light", "M0-32q-24 0-23 26l12 15H0z"],
      ["dark", "M-8 16l8 2M-5 24l5 1.5M-8-30l-5-14", 1.5],
    ],
    over: [
      ["black", circle(0, -11, 10)],
      ["glow", circle(0, -11, 5.5)],
    ],
  },
  soldier: {
    half: [
      ["dark", "M0 8h-16l-24 14v22H0z"],
      ["mid", "M-18 14q-30-2-30 30h26zM0 24l-17-3 2 23H0z" + box(-30, -20, 8, 20)],
      ["accent", "M-44 26l23 3-.4 5-25-2z"],
      ["light", "M0-44q-27 0-26 32l3 18L-9 19h9z"],
      ["black", "M0-20l-22-4 1 13 15 7 1 17h5z"],
      ["glow", "M0-17l-19-3.5 1 7L0-7z"],
      ["accent", box(-3.5, -46, 3.5, 20)],
    ],
  },
  envoy: {
    under: [["haze", circle(0, -18, 36)]],
    half: [
      ["mid", box(-6, 4, 6, 20)],
      ["accent", "M0 30l-22-22 4 14q-20 4-22 22H0z"],
      ["light", "M0-44c-36 0-28 40-6 56h6z"],
      ["black", "M-20-20q15 0 16 14-15 0-16-14zM0 3h-4v1.3h4z"],
      ["glow", circle(-13, -15, 1.6) + "M0-36l-3 5 3 5z"],
    ],
  },
  beast: {
    half: [
      ["light", "M-16-20Q-44-24-36-50q0 18 24 20z"],
      ["dark", "M0 0h-24l-8 10-14 32H0z"],
      ["mid", "M0-34l-18 4-9 14-9-2 9 14 3 14 14 16H0z"],
      ["accent", "M0-42l-6 12 6 20z"],
      ["black", "M-22-15l17 7-12 3zM0 10l-15-2 6 13h9zM-5 1l4 3h-4z"],
      ["glow", "M-19-12.5l10 4-7 1.5z"],
      ["white", "M-13 19l-4-16 9 15z"],
    ],
  },
  reptile: {
    under: [
      ["dark", "M-34 20l-12-8 13-4-10-14 14 1-5-17 14 6 2-16 10 12 8-11 3 16z"],
      ["accent", "M-36 42Q-38-22-2-24l16 6 28 10 3 8-33 4 27 7-3 6Q4 14 6 42z"],
      ["light", "M6 42Q4 14 36 17l3-6L4 8Q-12 18-10 42z"],
      ["white", "M18 3l3 5 2-5.5 3 4.5 2-5 3 4 2-4.5 3 4 2-4.5z"],
      ["glow", ellipse(6, -11, 6, 4)],
      ["black", ellipse(6.5, -11, 1.3, 4) + circle(37, -6, 1.2)],
    ],
  },
  bird: {
    half: [
      ["accent", "M-4-8Q-22-12-48-40q-2 16 6 24h-6q4 12 14 16h-6q8 10 18 10l16 4zM0 10l-14 34 9-6 5 12z"],
      ["light", "M-4-8Q-22-12-48-40Q-34-2-6 6z"],
      ["mid", "M0-32q-9 2-6 16Q-14 2 0 24z"],
      ["glow", "M0-22h-3l3 9z"],
      ["black", circle(-3.5, -24, 1.2)],
    ],
  },
  swimmer: {
    under: [
      ["haze", ellipse(0, 39, 44, 6)],
      ["glow", repeat(5, (i) => `M${i * 10 - 20} -6q-9 12 0 22t${i * 2 - 4} ${18 + (i % 2) * 6}`), 2],
    ],
    half: [
      ["accent", "M0-44q-32 2-34 36 6 8 12 1 6 8 11 1 6 7 11 2z"],
      ["glow", "M-8-38q-16 5-19 20 8-14 19-20z"],
      ["black", ellipse(-11, -17, 3.5, 4.5)],
      ["white", circle(-12, -18.5, 1.3)],
    ],
  },
  horror: {
    half: [
      ["dark", "M-14 42Q-58 26-40-6q8-14-6-24 24 6 16 28-6 18 22 24z"],
      ["accent", "M-4 42Q-38 10-26-22q6-16-4-28 22 10 14 32L0 10v32z"],
      ["mid", "M0-18q-24 2-22 28l6 32H0z"],
      ["black", "M0 20l-13-2 5 17h8z"],
      ["white", "M-12 18l3 8 2-7 3.5 8L0 19z"],
    ],
    over: [
      ["glow", ellipse(0, 2, 13, 9)],
      ["black", ellipse(0, 2, 2.6, 9)],
    ],
  },
  huts: {
    under: [
      ["mid", "M-44 40l22-46 22 46zM14 40l16-34 16 34z"],
      ["light", "M-44 40l22-46-4 46zM14 40l16-34-3 34z"],
      ["dark", "M-27-15l8 15M-17-15l-8 15M26-2l6 12M34-2l-6 12", 1.4],
      ["black", "M-29 40l7-18 7 18z"],
      ["haze", circle(6, 33, 13)],
      ["glow", "M6 41q-11-4-3-14l2 4 2-11q11 17-1 21z"],
    ],
  },
  skull: {
    half: [
      ["mid", "M-38-30L0 4l-36 32", 6],
      ["light", "M0-38q-30 0-28 32l5 12 8 3 1 17H0z"],
      ["black", "M-22-12l17 4q0 11-10 10t-7-14zM0 3l-4 9h4z" + box(-9, 17, 1.6, 9) + box(-3.5, 17, 1.6, 9)],
      ["glow", circle(-13, -4, 2.5)],
      ["accent", "M0-39q-26 0-28.5 20L0-22z"],
    ],
  },
  germ: {
    under: [
      ["mid", repeat(11, (i) => `M0 0L${polar((i * TURN) / 11, 38).join(" ")}`), 3],
      ["glow", repeat(11, (i) => circle(...polar((i * TURN) / 11, 39), 4.5))],
      ["accent", circle(0, 0, 28)],
      ["dark", circle(8, 9, 8) + circle(-12, 5, 5) + circle(6, -13, 5.5)],
      ["white", star(4, 6, 2, -13, -13)],
    ],
  },
} satisfies Record<string, Motif>;
