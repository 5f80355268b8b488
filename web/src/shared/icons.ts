const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const EYE = `M2 12q4-7 10-7t10 7q-4 7-10 7T2 12z${circle(12, 12, 3)}`;
const HAND = "M10 4l10 2-3 15-10-2zM6.5 6.5L2.5 8 6 17";

/** Outlines on a 24-unit grid, all drawn with one round stroke. */
export const ICONS = {
  card: "M7 3h10l1 1v16l-1 1H7l-1-1V4z",
  cards: HAND,
  hand: HAND,
  deck: "M4 7h11v14H4zM8 3h11v14",
  discard: "M6 3h12v18H6zM9.5 9.5l5 5M14.5 9.5l-5 5",
  tableau: "M3 4h7v7H3zM14 4h7v7h-7zM3 14h7v7H3zM14 14h7v7h-7z",
  vp: "M12 2l8.7 5v10L12 22l-8.7-5V7z",
  military: "M12 2.5l8 3V12q0 6.5-8 9.5Q4 18.5 4 12V5.5zM8.5 13.5L12 10l3.5 3.5",
  good: "M12 3l8 4v10l-8 4-8-4V7zM4 7l8 4 8-4M12 11v10",
  eye: EYE,
  explore: EYE,
  develop: "M12 2l10 10-10 10L2 12zM12 8.5v7M8.5 12h7",
  settle: `${circle(12, 15, 6.5)}M12 13V2l6 2.2-6 2.3`,
  trade: "M17 7.5Q16 5 12 5T7 8.3q0 2.7 5 3.5t5 3.7Q17 19 12 19t-5.3-3M12 2v20",
  consume: "M12 2l8.7 5v10L12 22l-8.7-5V7zM12 7.5V16M8.5 12.5L12 16l3.5-3.5",
  produce: "M3 21V10l6 4v-4l6 4V3h5v18zM8 17.5h.01M12 17.5h.01M16 17.5h.01",
  undo: "M8 4L3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-5",
  again: "M20 4v5h-5M20 9a8.5 8.5 0 1 0 .3 5",
  check: "M4 13l5 5L20 6",
  close: "M5 5l14 14M19 5L5 19",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 6h16M4 12h16M4 18h16",
  log: "M9 6h12M9 12h12M9 18h8M4 6h.01M4 12h.01M4 18h.01",
  help: `${circle(12, 12, 10)}M9 9.5a3 3 0 1 1 4.5 2.5q-1.5.8-1.5 2M12 17.5h.01`,
  info: `${circle(12, 12, 10)}M12 11v6M12 7.5h.01`,
  warning: "M12 3l10 18H2zM12 10v4.5M12 17.7h.01",
  settings: `M3 7h9M18 7h3M3 17h3M12 17h9${circle(15, 7, 3)}${circle(9, 17, 3)}`,
  language: `${circle(12, 12, 10)}M2 12h20M12 2q-9 10 0 20q9-10 0-20`,
  link: "M9 15l6-6M11 6l1.5-1.5a5 5 0 0 1 7 7L18 13M13 18l-1.5 1.5a5 5 0 0 1-7-7L6 11",
  copy: "M9 9h12v12H9zM5 15H3V3h12v2",
  bot: "M6 8h12l2 2v8l-2 2H6l-2-2v-8zM12 8V4h2M9 13v2M15 13v2M1.5 13v2M22.5 13v2",
  person: `${circle(12, 7.5, 4)}M4 21q1-6 8-6t8 6`,
  people: `${circle(9, 8, 3.5)}M2 20q1-5 7-5t7 5M16 4.7a3.5 3.5 0 0 1 0 6.6M19 15.5q2.5 1.5 3 4.5`,
  trophy: "M7 3h10v7a5 5 0 0 1-10 0zM7 5H3q0 6 4 6M17 5h4q0 6-4 6M12 15v6M8 21h8",
  star: "M12 2q1.5 8.5 10 10-8.5 1.5-10 10-1.5-8.5-10-10 8.5-1.5 10-10z",
  flag: "M5 22V3h14l-3 5 3 5H5",
  clock: `${circle(12, 12, 10)}M12 6.5V12l4 2.5`,
  chart: "M3 3v18h18M7 16l4-6 4 3 5-7",
  play: "M7 4l13 8-13 8z",
  speed: "M3 6l8 6-8 6zM13 6l8 6-8 6z",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  home: "M2.5 11.5L12 3l9.5 8.5M5 10v11h5v-6h4v6h5V10",
  "chevron-left": "M15 5l-7 7 7 7",
  "chevron-right": "M9 5l7 7-7 7",
  "chevron-up": "M5 15l7-7 7 7",
  "chevron-down": "M5 9l7 7 7-7",
} as const;

export type IconName = keyof typeof ICONS;
