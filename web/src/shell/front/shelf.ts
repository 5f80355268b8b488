/** The games on the front page, each with a picture on a 320 by 180 canvas. Their words are in `front.ftl`. */
import type { Orbit } from "../../shared/art/orbit";
import {
  box,
  circle,
  line,
  polar,
  polygon,
  star,
  TURN,
  type Layer,
  type Point,
} from "../../shared/art/shapes";
import type { Terrain } from "../../shared/art/terrain";
import { times } from "../../shared/random";

export interface World {
  at: Point;
  radius: number;
  terrain: Terrain;
  hue?: number;
  orbit?: Orbit;
}

export interface Box {
  players: [least: number, most: number];
  hue: number;
  behind: Layer[];
  worlds: World[];
  before: Layer[];
}

/** An arrowhead. Its heading is in radians, clockwise from the right. */
function ship(x: number, y: number, size: number, heading: number): string {
  const corner = (turn: number, reach = size) => polar(TURN / 4 + heading + turn, reach, x, y);
  return polygon([corner(0), corner(2.6), corner(0, -size / 2.5), corner(-2.6)]);
}

const RACERS = [
  [150, 58, 11],
  [112, 98, 9],
  [84, 52, 7],
] as const;

const HEX = 31;
const hexAt = (column: number, row: number): Point => [
  160 + column * HEX * 1.5,
  90 + (row + (column % 2) / 2) * HEX * Math.sqrt(3),
];
const hex = ([x, y]: Point) => polygon(times(6, (i) => polar(((i + 0.5) * TURN) / 6, HEX - 1.5, x, y)));
const GALAXY = times(45, (i) => hexAt((i % 9) - 4, Math.floor(i / 9) - 2));

const PORTS = [
  [48, 112],
  [108, 52],
  [168, 112],
  [232, 56],
  [280, 128],
] as const;

const DOMES = [
  [128, 120, 11],
  [160, 118, 19],
  [193, 121, 9],
] as const;

export const SHELF: Record<string, Box> = {
  rftg: {
    players: [2, 4],
    hue: 215,
    behind: RACERS.flatMap(([x, y, size]) => [
      {
        d: polygon([
          [x, y - size / 3],
          [x, y + size / 3],
          [x - 190, y + 58],
        ]),
        colour: "#6fd3ff",
        opacity: 0.35,
      },
      {
        d: polygon([
          [x, y - size / 7],
          [x, y + size / 7],
          [x - 80, y + 24],
        ]),
        colour: "#e6f8ff",
        opacity: 0.8,
      },
    ]),
    worlds: [
      { at: [236, 96], radius: 50, terrain: "gas", hue: 28, orbit: "rings" },
      { at: [124, 129], radius: 13, terrain: "ocean" },
      { at: [196, 24], radius: 7, terrain: "ice" },
    ],
    before: [
      { d: RACERS.map(([x, y, size]) => ship(x + size / 3, y - 1, size, -0.3)).join(""), colour: "#f4f8ff" },
    ],
  },
  new_frontiers: {
    players: [2, 5],
    hue: 170,
    behind: [
      {
        d: box(143, 78, 3, 44) + box(179, 88, 4, 34) + box(108, 108, 5, 22) + box(207, 104, 3, 26),
        colour: "#9fd8d0",
      },
      { d: circle(144.5, 76, 2) + circle(208.5, 102, 1.6), colour: "#ffd166" },
      { d: DOMES.map(([x, y, r]) => circle(x, y, r)).join(""), colour: "#bff5ea", opacity: 0.55 },
      {
        d: DOMES.map(
          ([x, y, r]) =>
            circle(x, y, r) +
            `M${x} ${y - r}q${r * 0.7} ${r / 3} ${r / 2} ${r}M${x} ${y - r}q${-r * 0.7} ${r / 3} ${-r / 2} ${r}`,
        ).join(""),
        colour: "#e6fffa",
        width: 0.9,
      },
      { d: "M204 96Q222 66 250 56", colour: "#bff5ea", width: 1.2, opacity: 0.5 },
    ],
    worlds: [
      { at: [160, 270], radius: 152, terrain: "jungle", hue: 140 },
      { at: [58, 58], radius: 20, terrain: "desert", orbit: "moons" },
      { at: [286, 44], radius: 11, terrain: "ice" },
    ],
    before: [{ d: ship(253, 55, 6, -0.35), colour: "#f4f8ff" }],
  },
  ti4: {
    players: [3, 6],
    hue: 275,
    behind: [
      { d: GALAXY.map(hex).join(""), colour: "#b99cff", width: 0.8, opacity: 0.35 },
      { d: hex(hexAt(0, 0)), colour: "#ffd166", opacity: 0.16 },
      { d: hex(hexAt(0, 0)), colour: "#ffd166", width: 1.4 },
      { d: hex(hexAt(-1, 0)) + hex(hexAt(-2, 0)), colour: "#62b6ff", opacity: 0.18 },
      { d: hex(hexAt(1, 0)) + hex(hexAt(2, 0)), colour: "#ff8578", opacity: 0.18 },
    ],
    worlds: [
      { at: hexAt(0, 0), radius: 19, terrain: "city" },
      { at: hexAt(-2, 0), radius: 14, terrain: "ocean" },
      { at: hexAt(2, 0), radius: 14, terrain: "lava" },
      { at: hexAt(1, -1), radius: 10, terrain: "gas", hue: 300, orbit: "rings" },
      { at: hexAt(-1, 1), radius: 11, terrain: "desert" },
      { at: hexAt(-2, -1), radius: 9, terrain: "ice" },
      { at: hexAt(2, 1), radius: 9, terrain: "jungle" },
    ],
    before: [
      { d: ship(122, 68, 8, 0.5) + ship(104, 68, 5, 0.5) + ship(115, 52, 5, 0.5), colour: "#9ed2ff" },
      { d: ship(198, 112, 8, 3.64) + ship(216, 112, 5, 3.64) + ship(205, 128, 5, 3.64), colour: "#ffb0a6" },
    ],
  },
  transgalactica: {
    players: [2, 5],
    hue: 345,
    behind: [
      {
        d: line([[-10, 70], ...PORTS, [330, 100]]) + line([PORTS[1], PORTS[3]]) + line([PORTS[2], PORTS[4]]),
        colour: "#ffc9a0",
        width: 1,
        opacity: 0.6,
      },
      {
        d: PORTS.map(([x, y], i) => circle(x, y, i === 2 ? 35 : 21)).join(""),
        colour: "#ffc9a0",
        width: 0.7,
        opacity: 0.35,
      },
    ],
    worlds: [
      { at: PORTS[0], radius: 14, terrain: "ruins" },
      { at: PORTS[1], radius: 13, terrain: "ocean", hue: 185 },
      { at: PORTS[2], radius: 26, terrain: "gas", hue: 335 },
      { at: PORTS[3], radius: 14, terrain: "desert" },
      { at: PORTS[4], radius: 12, terrain: "ice" },
    ],
    before: [
      { d: ship(78, 82, 7, -0.785) + ship(172, 54, 7, 0.03) + ship(232, 121, 7, 3.28), colour: "#fff3e6" },
      { d: star(4, 8, 2, 286, 30), colour: "#ffd166" },
    ],
  },
};
