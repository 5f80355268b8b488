import { circle } from "../../../shared/art/shapes";

const TOKEN = "M12 2.5L23 21.5H1z";

/** Filled shapes on a 24-unit grid, each with its colour. A shape within a shape is a hole. */
export const SIGNS = {
  resources: ["#ffd54a", "M7 2h10l6 10-6 10H7L1 12z"],
  influence: ["#6cc4ff", "M2 2h20v12l-10 9-10-9z"],
  trade_goods: [
    "#ffc53d",
    "M7 2h10l5 5v10l-5 5H7l-5-5V7zM12 6.5L6.5 12l5.5 5.5 5.5-5.5zM12 9.5l2.5 2.5-2.5 2.5L9.5 12z",
  ],
  commodities: ["#c3cce0", "M7 2h10l5 5v10l-5 5H7l-5-5V7zM7.5 7.5v9h9v-9zM10 10h4v4h-4z"],
  tactic: ["#ffb3a0", `${TOKEN}${circle(12, 15, 3)}`],
  fleet: ["#eef2ff", "M12 21.5L1 2.5h22zM12 5l-4 6 4-1.5 4 1.5z"],
  strategy: ["#9ff0d8", `${TOKEN}M12 10l1.2 3.6 3.6 1.4-3.6 1.4L12 20l-1.2-3.6L7.2 15l3.6-1.4z`],
  green: [
    "#5fdc7a",
    `${circle(12, 6.5, 5)}${circle(6, 17, 5)}${circle(18, 17, 5)}${circle(12, 6.5, 2)}${circle(6, 17, 2)}${circle(18, 17, 2)}`,
  ],
  blue: ["#62b0ff", "M12 1l10 9v5l-10-8-10 8v-5zM12 11l8 7v5l-8-6.5L4 23v-5z"],
  yellow: [
    "#ffd93d",
    `M5 5h3V1h3v4h2V1h3v4h3v3h4v3h-4v2h4v3h-4v3h-3v4h-3v-4h-2v4H8v-4H5v-3H1v-3h4v-2H1V8h4z${circle(12, 12, 3.2)}`,
  ],
  red: ["#ff7070", "M1 1l11 6 11-6-6 11 6 11-11-6-11 6 6-11zM12 9.5L9.5 12l2.5 2.5 2.5-2.5z"],
  cultural: ["#7fc4ff", `${circle(12, 12, 10)}${circle(12, 12, 7)}${circle(12, 12, 4)}`],
  hazardous: ["#ff8a7a", "M12 2l11 20H1zM10.7 9v6.5h2.6V9zM10.7 17v2.6h2.6V17z"],
  industrial: ["#7fe09a", "M2 22V9l6 4V9l6 4V2h7v20z"],
  speaker: ["#ffd166", "M13 1l9 9-4.5 4.5-3-3L5 21l-3-3 9.5-9.5-3-3zM12 20h11v3H12z"],
  action_cards: ["#ffab5e", "M4 1h16v22H4zM13.5 4.5L7.5 13h4l-1 6.5 6-8.5h-4z"],
  secrets: ["#ff8a8a", `M4 1h16v22H4zM12 6a3.2 3.2 0 0 0-1.5 6L9.5 18h5l-1-6A3.2 3.2 0 0 0 12 6z`],
  promissory_note: ["#d9b8ff", "M1 4h22v16H1zM4 7v2.5l8 6 8-6V7l-8 6z"],
  points: ["#ffd166", "M12 1l3.2 7.2 7.8.8-5.9 5.2 1.7 7.8-6.8-4-6.8 4 1.7-7.8L1 9l7.8-.8z"],
  law: ["#9db8ff", "M12 1l11 6v2H1V7zM3 11h4v8H3zM10 11h4v8h-4zM17 11h4v8h-4zM1 20.5h22V23H1z"],
} as const;

export type SignName = keyof typeof SIGNS;

export const COLORS = ["green", "blue", "yellow", "red"] as const;
export type Color = (typeof COLORS)[number];

/** By initiative, as on the cards in the box. */
const STRATEGY_COLORS = [
  "#ff6b6b",
  "#ff9f45",
  "#ffe04d",
  "#62d66e",
  "#3fd0c0",
  "#4fc3ff",
  "#8a9cff",
  "#cf8bff",
];

export const strategyColor = (initiative: number): string => STRATEGY_COLORS[initiative - 1] ?? "var(--text)";

export const DECK_COLORS = { stage_1: "#ffc247", stage_2: "#6cb8ff", secret: "#ff8a8a" } as const;
