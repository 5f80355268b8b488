/** The game's signs, on a 24-unit grid. */
import { circle, cog, star } from "../../../shared/art/shapes";
import { ICONS } from "../../../shared/icons";

export interface Drawn {
  colour: string;
  /** Filled with the colour. */
  fill?: string;
  /** Stroked with it. */
  line?: string;
  /** Stroked in ink, over the fill. */
  ink?: string;
}

const PALE = "#dfe6ff";
const CARD = "M5 1.5h14l1.5 1.5v18L19 22.5H5L3.5 21V3z";

export const SIGNS = {
  ore: { colour: "#c9a0ff", fill: "M7 3h10l5.5 7L12 22 1.5 10z", ink: "M4 10h16M9 10l3 8 3-8" },
  energy: { colour: "#ffe14d", fill: "M15.5 1L3.5 14H10l-1.5 9 12-13.5H14z" },
  alien: {
    colour: "#74e065",
    fill: "M12 2c12 0 11 13 0 20.5C1 15 0 2 12 2z",
    ink: "M7 10q3 .5 3.3 3.5Q7 13 7 10M17 10q-3 .5-3.3 3.5Q17 13 17 10",
  },
  credit: {
    colour: "#ffab5e",
    fill: circle(12, 12, 10.5),
    ink: "M15.5 8.5a5 5 0 1 0 0 7M12 4.5V7M12 17v2.5",
  },
  any: {
    colour: PALE,
    fill: "M6 2h12q4 0 4 4v12q0 4-4 4H6q-4 0-4-4V6q0-4 4-4z",
    ink: "M8.5 9a3.5 3.5 0 1 1 5 3q-1.5.8-1.5 2.2M12 18h.01",
  },
  vp: { colour: "#ffd166", fill: "M12 0l11 6v12l-11 6-11-6V6z" },

  captain: {
    colour: PALE,
    fill: "M4.5 3.5q7.5-6 15 0L17 6H7zM7.5 7.2h9a4.5 4.5 0 0 1-9 0zM3.5 23.5L4 16H1.5v-3h21v3H20l.5 7.5z",
  },
  crew: { colour: PALE, fill: `${circle(12, 8, 4)}M5.5 23.5V17q0-4.5 6.5-4.5t6.5 4.5v6.5z` },
  lieutenant: { colour: PALE, fill: `${star(5, 7, 3.6, 12, 7)}M4 23.5L5.5 14q6.5-3 13 0l1.5 9.5z` },
  outpost: { colour: PALE, fill: "M1.5 22.5v-3Q2 9.5 10.5 8.5V1H19l-1.5 2.3L19 5.5h-6v3q9 1 9.5 11v3z" },
  ship: { colour: PALE, fill: "M12 .5q5.5 4 5.5 12l5 5.5v5.5L16.5 21h-9l-6 2.5V18l5-5.5q0-8 5.5-12z" },
  marker: { colour: "#7fd8f0", fill: cog(6, 11, 8, 12, 12), ink: circle(12, 12, 3) },
  pirate: {
    colour: "#ff8a8a",
    fill: "M12 1.5q9.5 0 9.5 9.5 0 4.5-4 6v5.5h-11V17q-4-1.5-4-6 0-9.5 9.5-9.5z",
    ink: `${circle(8, 11, 1.4)}${circle(16, 11, 1.4)}M10.2 19v3M13.8 19v3`,
  },
  token: { colour: "#8fc4ff", fill: "M4 2h16l2 2v16l-2 2H4l-2-2V4z", ink: star(4, 6, 2, 12, 12) },
  card: { colour: "#7fd8f0", fill: CARD, ink: cog(6, 5.5, 3.8, 12, 12) },
  mission: { colour: "#ffc2e2", fill: CARD, ink: "M8 6.5h8M8 10h5M8 16l3 3 5.5-5.5" },
  goal: { colour: "#ffd166", line: `${circle(12, 12, 9.5)}${circle(12, 12, 4.5)}M12 12h.01` },
  planet: { colour: PALE, fill: circle(12, 12, 7), line: "M5 11q-8 8 7 4t7-7" },
  senate: { colour: "#ffd166", line: "M2 9l10-6 10 6zM2 21h20M5.5 12.5v5M12 12.5v5M18.5 12.5v5" },
  wormhole: { colour: "#ff9df0", line: "M12 12q3-1 3 2t-4 3-4.5-5T12 6t8 6-7 9.5M12 2.5Q3 3 2.5 12" },
  wild: { colour: "#b5f08a", line: "M5 20Q4 9 10 3M11 21q-1-10 6-16M17 21q0-7 4-10" },
  income: { colour: "#6fe3a5", line: "M12 2v12M7 9.5l5 5 5-5M3 15v6h18v-6" },
  collect: { colour: "#8fe3b0", line: ICONS.good },
  again: { colour: PALE, line: ICONS.again },
  lock: { colour: "#aeb9dc", line: ICONS.lock },
  clock: { colour: PALE, line: ICONS.clock },
  end: { colour: "#ffd166", line: ICONS.trophy },

  omni: {
    colour: "#f4f0ff",
    line: `${star(4, 10.5, 3.6, 12, 12)}M4.5 4.5l1 1M19.5 4.5l-1 1M4.5 19.5l1-1M19.5 19.5l-1-1`,
  },
  exploration: { colour: "#6ff0e0", line: `${circle(12, 12, 10)}M16.5 7.5l-2.5 6.5-6.5 2.5L10 10z` },
  mining: { colour: "#e3b27e", line: "M3 21L16 8M6 4q13-2 14 14Q17 7 6 4" },
  trade: { colour: "#cfa6ff", line: "M3 8h17M16 3.5L20.5 8 16 12.5M21 16.5H4M8 12l-4.5 4.5L8 21" },
  technology: { colour: "#7fd8f0", line: "M8.5 2.5h7M10 3v6L4 19.5l1 2h14l1-2L14 9V3M7 15.5h10" },
  military: { colour: "#ff9a94", line: ICONS.military },
  production: { colour: "#8fe3b0", line: ICONS.produce },
  politics: { colour: "#ffc76b", line: "M3 10v5h4l11 5V4L7 10zM7.5 15.5l1.5 6M21.5 10v4" },
} satisfies Record<string, Drawn>;

export type Sign = keyof typeof SIGNS;

export const PLANET_COLOURS = { green: "#74e065", yellow: "#ffe14d", purple: "#c9a0ff", gray: "#b4bccb" };

export const MISSION_TYPES = {
  commercial: { sign: "trade", colour: SIGNS.trade.colour },
  war: { sign: "military", colour: SIGNS.military.colour },
  cultural: { sign: "technology", colour: SIGNS.technology.colour },
} as const;

/** What sets a planet's reward off. */
export const PLANET_TYPES = { action: "crew", mining: "mining", special: "mining", wild: "wild" } as const;
