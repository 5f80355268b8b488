/** Small builders of SVG path data. Shapes of one colour are joined into one path, which keeps pictures cheap. */
import { times, type Random } from "../random";

export type Point = readonly [x: number, y: number];

/** One painted path. With a `width` it is stroked, and otherwise filled. */
export interface Layer {
  d: string;
  colour: string;
  width?: number;
  opacity?: number;
}

export const TURN = 2 * Math.PI;

export function hsl(hue: number, saturation: number, lightness: number): string {
  return `hsl(${Math.round(hue)} ${saturation}% ${Math.round(lightness)}%)`;
}

export function ellipse(x: number, y: number, rx: number, ry: number): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 1 ${2 * rx} 0a${rx} ${ry} 0 1 1 ${-2 * rx} 0z`;
}

export function circle(x: number, y: number, radius: number): string {
  return ellipse(x, y, radius, radius);
}

export function box(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

export function line(points: Point[]): string {
  return "M" + points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(" ");
}

export function polygon(points: Point[]): string {
  return line(points) + "z";
}

export function polar(angle: number, radius: number, x = 0, y = 0): Point {
  return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
}

export function star(points: number, outer: number, inner: number, x = 0, y = 0): string {
  return polygon(times(2 * points, (i) => polar((i * TURN) / (2 * points), i % 2 ? inner : outer, x, y)));
}

export function cog(teeth: number, outer: number, inner: number, x = 0, y = 0): string {
  const corner = (i: number) => polar(((i - 0.5) * TURN) / (4 * teeth), i % 4 < 2 ? outer : inner, x, y);
  return polygon(times(4 * teeth, corner));
}

export function repeat(count: number, make: (index: number) => string): string {
  return times(count, make).join("");
}

/** A smooth curve of about -1 to 1 that repeats every turn; more octaves make it more ragged. */
export function noise(random: Random, octaves: number): (angle: number) => number {
  const waves = times(octaves, (i) => ({ pitch: Math.round(2 * 1.7 ** i), phase: random.between(0, TURN) }));
  return (angle) => waves.reduce((sum, { pitch, phase }) => sum + Math.sin(angle * pitch + phase) / pitch, 0);
}
