/** The surfaces of planets, on a globe of radius 50 around the origin. */
import { times, type Random } from "../random";
import { circle, hsl, line, noise, polar, polygon, repeat, TURN, type Layer, type Point } from "./shapes";

const EDGE = Math.PI / 2;
const DISC = circle(0, 0, 50);

/** Longitude and latitude to the picture. The far side is pressed onto the rim, so nothing needs clipping. */
function project([longitude, latitude]: Point): Point {
  const clamp = (angle: number) => Math.max(-EDGE, Math.min(EDGE, angle));
  const [east, south] = [clamp(longitude), clamp(latitude)];
  const girth = Math.cos(south);
  return [50 * girth * Math.sin(east), 50 * (Math.sin(south) + 0.2 * girth ** 2 * Math.cos(east))];
}

function spots(random: Random, count: number): Point[] {
  // The golden angle spreads them, where chance alone would leave clumps.
  const start = random.between(0, TURN);
  return times(count, (i) => polar(start + i * 2.4, 1.3 * Math.sqrt((i + random.between(0.1, 1)) / count)));
}

function patches(random: Random, places: Point[], size: number, stretch = 1): string {
  const patch = ([x, y]: Point) => {
    const coast = noise(random, 6);
    const radius = size * random.between(0.65, 1.2);
    const corner = (i: number) => {
      const angle = (i * TURN) / 56;
      const [dx, dy] = polar(angle, radius * (1 + 0.5 * coast(angle)));
      return project([x + dx * stretch, y + dy + (stretch - 1) * dx * 0.25]);
    };
    return polygon(times(56, corner));
  };
  return places.map(patch).join("");
}

function band(random: Random, from: number, to: number, swell = 0.06): string {
  const edge = (latitude: number) => {
    const wave = noise(random, 4);
    return times(25, (i) => project([(i / 12 - 1) * EDGE, latitude + swell * wave(i / 6)]));
  };
  return polygon([...edge(from), ...edge(to).reverse()]);
}

function cracks(random: Random, count: number): string {
  const crack = ([x, y]: Point) => {
    let heading = random.between(0, TURN);
    const step = () => project(([x, y] = polar((heading += random.between(-0.9, 0.9)), 0.11, x, y)));
    return line(times(10, step));
  };
  return spots(random, count).map(crack).join("");
}

function craters(random: Random, hue: number, count: number): Layer[] {
  const holes = spots(random, count).map((place) => ({ place, size: random.between(0.05, 0.2) }));
  const draw = (shift: number) =>
    holes
      .map(({ place: [x, y], size }) =>
        polygon(times(16, (i) => project(polar((i * TURN) / 16, size, x + shift, y + shift)))),
      )
      .join("");
  return [
    { d: draw(0.025), colour: hsl(hue, 30, 76) },
    { d: draw(0), colour: hsl(hue, 26, 36) },
  ];
}

function clouds(random: Random, colour = "#fff"): Layer {
  return { d: patches(random, spots(random, 8), 0.08, 4.5), colour, opacity: 0.6 };
}

function lights(random: Random): Layer[] {
  const towns = spots(random, 13);
  const glint = ([x, y]: Point) =>
    repeat(
      16,
      () => line([project(polar(random.between(0, TURN), random.between(0, 0.5) ** 2, x, y))]) + "h.01",
    );
  const roads = towns.map((town, i) => line([project(town), project(towns[i + 3] ?? town)])).join("");
  return [
    { d: roads, colour: "#ffc46b", width: 0.4, opacity: 0.55 },
    {
      d: towns.map((town) => line([project(town)]) + "h.01").join(""),
      colour: "#ffb347",
      width: 7,
      opacity: 0.25,
    },
    { d: towns.map(glint).join(""), colour: "#ffe6a8", width: 1.1 },
  ];
}

/** `lit` layers lie under the night's shadow, and `glowing` ones shine through it. */
interface Surface {
  lit: Layer[];
  glowing?: Layer[];
}

const SURFACES = {
  gas: (random, hue) => ({
    lit: [
      { d: DISC, colour: hsl(hue, 58, 58) },
      ...times(9, (i) => ({
        d: band(random, i * 0.28 - 1.3, i * 0.28 - 1.3 + random.between(0.08, 0.26)),
        colour: hsl(
          hue + random.between(-22, 22),
          60,
          i % 2 ? random.between(72, 86) : random.between(36, 50),
        ),
      })),
      { d: patches(random, [[random.between(-0.6, 0.2), 0.2]], 0.11, 1.8), colour: hsl(hue - 30, 70, 46) },
    ],
  }),
  ocean: (random, hue) => {
    const land = patches(random, spots(random, 5), 0.36);
    return {
      lit: [
        { d: DISC, colour: hsl(hue, 76, 44) },
        { d: land, colour: hsl(hue - 22, 75, 58), width: 2.4, opacity: 0.6 },
        { d: land, colour: hsl(hue - 100, 42, 46) },
        { d: patches(random, spots(random, 4), 0.12), colour: hsl(hue - 150, 45, 64), opacity: 0.8 },
        { d: band(random, -2, -1.15, 0.15), colour: "#f2f8ff" },
        clouds(random),
      ],
    };
  },
  jungle: (random, hue) => ({
    lit: [
      { d: DISC, colour: hsl(hue - 15, 52, 48) },
      { d: patches(random, spots(random, 7), 0.34), colour: hsl(hue + 15, 55, 29) },
      { d: patches(random, spots(random, 4), 0.2), colour: hsl(hue + 65, 65, 42) },
      clouds(random, hsl(hue, 70, 92)),
    ],
  }),
  desert: (random, hue) => ({
    lit: [
      { d: DISC, colour: hsl(hue, 62, 60) },
      { d: patches(random, spots(random, 6), 0.2, 2.4), colour: hsl(hue - 12, 55, 43) },
      { d: patches(random, spots(random, 6), 0.11, 3), colour: hsl(hue + 10, 72, 76), opacity: 0.8 },
      { d: cracks(random, 3), colour: hsl(hue - 15, 50, 28), width: 0.8 },
    ],
  }),
  ice: (random, hue) => ({
    lit: [
      { d: DISC, colour: hsl(hue, 55, 86) },
      { d: patches(random, spots(random, 6), 0.3), colour: hsl(hue, 60, 70) },
      { d: cracks(random, 10), colour: hsl(hue + 10, 65, 48), width: 0.7 },
      { d: band(random, -2, -0.9, 0.2), colour: "#fff" },
    ],
  }),
  lava: (random, hue) => {
    const rifts = cracks(random, 11);
    return {
      lit: [
        { d: DISC, colour: hsl(hue, 28, 27) },
        { d: patches(random, spots(random, 7), 0.3), colour: hsl(hue, 25, 14) },
      ],
      glowing: [
        { d: rifts, colour: hsl(hue, 100, 52), width: 3, opacity: 0.45 },
        { d: rifts, colour: hsl(hue + 28, 100, 68), width: 0.9 },
      ],
    };
  },
  barren: (random, hue) => ({
    lit: [
      { d: DISC, colour: hsl(hue, 24, 60) },
      { d: patches(random, spots(random, 5), 0.36), colour: hsl(hue, 22, 48) },
      ...craters(random, hue, 14),
    ],
  }),
  city: (random, hue) => ({
    lit: [
      { d: DISC, colour: hsl(hue, 60, 30) },
      { d: patches(random, spots(random, 7), 0.42), colour: hsl(hue, 26, 42) },
    ],
    glowing: lights(random),
  }),
  ruins: (random, hue) => {
    const rings = ([x, y]: Point) =>
      repeat(3, (ring) => {
        const start = random.between(0, TURN);
        return line(times(14, (i) => project(polar(start + i * 0.36, 0.07 + ring * 0.11, x, y))));
      });
    return {
      lit: [
        { d: DISC, colour: hsl(hue, 26, 44) },
        { d: patches(random, spots(random, 7), 0.32), colour: hsl(hue, 22, 29) },
      ],
      glowing: [
        { d: spots(random, 4).map(rings).join(""), colour: hsl(hue, 100, 72), width: 1, opacity: 0.85 },
      ],
    };
  },
} satisfies Record<string, (random: Random, hue: number) => Surface>;

export type Terrain = keyof typeof SURFACES;

/** The hue that each terrain has when nothing tints it. */
export const NATURAL_HUES: Record<Terrain, number> = {
  gas: 30,
  ocean: 212,
  jungle: 120,
  desert: 28,
  ice: 200,
  lava: 10,
  barren: 250,
  city: 228,
  ruins: 50,
};

export function anyTerrain(random: Random): Terrain {
  return random.pick(["gas", "gas", "ocean", "jungle", "desert", "ice", "lava", "barren", "city", "ruins"]);
}

export function surface(terrain: Terrain, random: Random, hue: number): Surface {
  return SURFACES[terrain](random, hue);
}
