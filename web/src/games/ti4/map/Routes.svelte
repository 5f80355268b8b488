<!-- @component Paths of systems as arrows. A leap through a wormhole is dashed. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Point } from "../../../shared/art/shapes";
  import { RADIUS } from "./geometry";

  /** An arrow stops this far from a centre, so that it covers few pieces. */
  const CLEARANCE = 46;

  let { routes, places }: { routes: readonly (readonly string[])[]; places: ReadonlyMap<string, Point> } =
    $props();

  const legs = $derived.by(() => {
    const pairs = routes.flatMap((path) => path.slice(1).map((to, at) => `${path[at]} ${to}`));
    return [...new Set(pairs)].flatMap((key) => {
      const [from, to] = key.split(" ").map((system) => places.get(system));
      if (!from || !to) return [];
      const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
      const turn = (Math.atan2(dy, dx) * 180) / Math.PI;
      return { key, place: `translate(${from}) rotate(${turn})`, length: Math.hypot(dx, dy) };
    });
  });
</script>

{#each legs as { key, place, length } (key)}
  {const tip = $derived(length - CLEARANCE)}
  <g transform={place} data-route={key} stroke="#060914" stroke-linejoin="round">
    <path d="M{CLEARANCE} 0H{tip - 16}" stroke-width="11" stroke-opacity=".7" />
    <path
      d="M{CLEARANCE} 0H{tip - 16}"
      stroke="var(--gold)"
      stroke-width="6"
      stroke-dasharray={length > 2 * RADIUS ? "14 10" : undefined}
    />
    <path d="M{tip} 0l-22 13v-26z" fill="var(--gold)" stroke-width="2.5" />
  </g>
{/each}
