import { times } from "../../../shared/random";
import { RADIUS } from "./geometry";

const ONE_ROW = 4;

/** Places for stacks of ships within a tile: above its planets if it has any, and else in its middle. */
export function formation(count: number, abovePlanets: boolean): { x: number; y: number; size: number }[] {
  const [single, upper, lower] = abovePlanets ? [-47, -60, -33] : [-8, -28, 14];
  const above = count > ONE_ROW ? Math.floor(count / 2) : 0;
  const row = (length: number, y: number) => {
    const width = 2 * (RADIUS - Math.abs(y) / Math.sqrt(3)) - 8;
    const step = Math.min(abovePlanets ? 42 : 46, width / length);
    const size = Math.min(step - 2, above && abovePlanets ? 29 : 42);
    return times(length, (at) => ({ x: (at - (length - 1) / 2) * step, y, size }));
  };
  return above ? [...row(above, upper), ...row(count - above, lower)] : row(count, single);
}
