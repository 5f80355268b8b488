/** A way is the planets, laws or technology to exhaust for a technology's missing prerequisites. */
import type { PlayerView } from "../../view";

export type Way = readonly string[];

/** A technology that stands in for prerequisites charges a fee, about as dear as a good planet. */
const FEE_WEIGHT = 3;

/** The way that costs the least. */
export function cheapestWay(
  ways: readonly Way[],
  { planets, technologies }: Pick<PlayerView, "planets" | "technologies">,
): Way {
  const loss = (id: string) =>
    technologies.includes(id)
      ? FEE_WEIGHT
      : (planets[id]?.resources ?? 0) + (planets[id]?.influence ?? 0) / 2;
  const worth = (way: Way) => way.reduce((sum, id) => sum + loss(id), 0);
  return ways.toSorted((a, b) => worth(a) - worth(b))[0] ?? [];
}

/** The way that takes up `aid`, or drops it if `way` has it, and changes the least besides. */
export function switchedWay(ways: readonly Way[], way: Way, aid: string): Way {
  const kept = (other: Way) => other.filter((it) => way.includes(it)).length;
  const fitting = ways.filter((it) => it.includes(aid) !== way.includes(aid));
  return fitting.sort((a, b) => kept(b) - kept(a))[0] ?? way;
}
