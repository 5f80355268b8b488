/** Things that fly. Ships point up. */
import { box, circle, ellipse, repeat, star } from "../shapes";
import type { Motif } from "./motif";

export const CRAFT = {
  warship: {
    half: [
      ["haze", "M-17 32l5 34 5-34zM-5 36l5 42V36z"],
      ["glow", "M-15 32l3 16 3-16zM-3 36l3 20V36z"],
      ["dark", "M-14-4l-16 12v22l16-4zM-18 24H0v13h-6l-1-4h-11z"],
      ["mid", "M0-52l-6 8-13 56v15H0zM-33-12l-3 14v30l7-3V2z"],
      ["light", "M0-52l-3 9-7 50 4 17h6z"],
      ["accent", "M-19 12l8 3v5l-8-3zM-36 16h7v5h-7z"],
      ["dark", "M0-2l-5 5v13h5z" + circle(0, -15, 3.5) + circle(0, -28, 2.5)],
      ["glow", "M0 5h-3M-13 4l2-10M-9.5-13l1-5", 1.3],
    ],
  },
  fighter: {
    half: [
      ["haze", "M-8 26l8 50V26z"],
      ["glow", "M-4 26l4 24V26z"],
      ["mid", "M-6-8l-34 26-2 16 34-12zM-41-6l-2 26h4z"],
      ["accent", "M-27 8l-7 5.5v17.7l7-2.5z"],
      ["light", "M0-46Q-9-24-11 20l4 8h7z"],
      ["black", "M0-22q-5 8-4 20l4 3z"],
    ],
  },
  alienShip: {
    half: [
      ["haze", "M-9 24l9 48V24z" + circle(0, 0, 20)],
      ["mid", "M-16-50Q-62-6-22 36L0 26V8Q-34 6-16-50z"],
      ["light", "M-16-50Q-50-8-22 22L-8 12Q-36 0-16-50z"],
      ["dark", "M0-26l-13 24 5 30 8 14z"],
      ["glow", "M-31-16q-5 20 9 32M0 16v14", 1.4],
    ],
    over: [
      ["accent", circle(0, 0, 7.5)],
      ["white", circle(0, 0, 3.5)],
    ],
  },
  ark: {
    half: [
      ["haze", "M-10 40l10 40V40z"],
      ["glow", "M-6 40l6 20V40z"],
      ["dark", box(-4, -30, 4, 64) + box(-20, -7, 20, 3) + box(-20, 15, 20, 3)],
      ["mid", circle(-18, -6, 10.5) + circle(-18, 16, 10.5) + "M0 26h-8l-5 15H0z"],
      ["accent", circle(-18, -6, 8) + circle(-18, 16, 8)],
      ["glow", circle(-20, -8, 3.5) + circle(-20, 14, 3.5)],
      ["light", "M0-52q-17 8-18 31H0z" + box(-6, -12, 6, 34)],
      ["black", "M0-40q-7 2-9 8h9z"],
    ],
  },
  freighter: {
    half: [
      ["haze", "M-16 42l7 34 7-34z"],
      ["glow", "M-13 42l4 16 4-16z"],
      ["dark", box(-7, -30, 7, 64)],
      ["accent", box(-21, -24, 17, 11) + box(-21, 2, 17, 11)],
      ["mid", box(-21, -11, 17, 11) + box(-21, 15, 17, 11)],
      ["light", "M0-50h-7l-8 12v11H0zM0 29h-14l-4 13H0z"],
      ["black", "M0-44h-5l-3 6h8z"],
    ],
  },
  dropship: {
    half: [
      ["haze", "M-40 12l-6 44h24l-6-44z"],
      ["glow", "M-39 12l5 24 5-24z"],
      ["dark", "M-14-14l-22 2v10l22 6zM-12 14l-8 16h-5v3h11l8-17zM-8-24l-9-16h4l11 16z"],
      ["mid", "M-39-22h10l3 8v22l-2 5h-12l-2-5v-22z"],
      ["light", "M0-26h-11l-9 14v18l10 14H0z"],
      ["accent", box(-42, -6, 16, 5) + box(-8, 10, 8, 4)],
      ["black", "M0-14h-11l-3 7 6 9h8z"],
    ],
  },
  station: {
    under: [
      ["dark", ellipse(0, 3, 42, 13), 7],
      ["mid", "M-40 0h80M-18-11l36 22M18-11l-36 22", 2],
    ],
    half: [
      ["mid", "M0-50l-2 20-6 6v46l6 8 2 16z"],
      ["light", "M0-28l-14 6v6l14 4zM0-6h-11v11H0zM0 22h-11l4 7h7z"],
      ["glow", "M-10-19h10", 1.5],
    ],
    over: [
      ["light", "M-42 0a42 13 0 0 0 84 0", 6.5],
      ["accent", "M-36 7l4 1.5M-24 10.7l5 1M-8 12.8h5M6 12.9l5-.3M21 11.3l5-1M34 7.7l3-1.4", 2],
      ["glow", star(4, 7, 1.5, 0, -50)],
    ],
  },
  comet: {
    under: [
      ["haze", "M-15-32Q-30 20-26 84L-8 50 2 100 12 48 30 78Q28 14 15-32z" + circle(0, -30, 19)],
      ["haze", "M-12-32Q-18 10-10 50L0 30 8 60Q18 10 12-32z"],
      ["glow", "M-10-30L0 36l10-66z" + circle(0, -30, 12)],
      ["white", circle(0, -31, 9) + "M-7-28L0 6l7-34z"],
    ],
  },
  dish: {
    under: [
      ["haze", "M14-34a12 12 0 0 1 12 12M16-43a20 20 0 0 1 19 19M18-52a28 28 0 0 1 26 26", 3],
      ["dark", "M-12 6l-12 34h40L2 6z"],
      ["mid", "M-12 6l-12 34h14l4-34zM-34-32Q-48 30 24 22z"],
      ["light", "M-34-32Q8-26 24 22Q-22 14-34-32z"],
      ["dark", "M-22-20L12-22 12 12M-6-4l18-18", 1.6],
      ["glow", circle(12, -22, 4)],
    ],
  },
  orrery: {
    under: [
      ["haze", circle(0, 0, 20)],
      ["mid", circle(0, 0, 27) + circle(0, 0, 41), 1.4],
      ["light", ellipse(0, 0, 48, 15), 1.8],
      ["accent", star(12, 19, 12)],
      ["glow", circle(0, 0, 11)],
      ["light", circle(19, -19, 5) + circle(-29, 29, 6.5) + circle(-20, -36, 4)],
      ["accent", circle(31, 12, 6)],
    ],
  },
  tactics: {
    under: [
      ["black", circle(0, 0, 43)],
      ["haze", "M0 0V-43A43 43 0 0 1 37-22z"],
      ["mid", repeat(3, (i) => circle(0, 0, 15 + i * 14)) + "M-47 0h94M0-47v94", 1],
      ["accent", "M-28 26Q-32-10 2-16M8 34Q30 22 22 0", 4.5],
      ["accent", "M0-25l13 7-11 10zM13 2l5-13 12 9z"],
      ["white", star(4, 9, 3, 19, -21)],
    ],
  },
} satisfies Record<string, Motif>;
