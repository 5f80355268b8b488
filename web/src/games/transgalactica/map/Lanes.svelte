<!-- @component The lines of a map's routes, inside an SVG. -->
<script lang="ts">
  import type { Chart } from "../view";
  import type { Point } from "./geometry";

  let { chart, placeOf }: { chart: Chart; placeOf: (node?: string) => Point } = $props();
</script>

{#each chart.routes as { between: [one, other] }, at (at)}
  {const [a, b] = $derived([placeOf(one), placeOf(other)])}
  <path d="M{a.x} {a.y}L{b.x} {b.y}" stroke="#5d6ca3" stroke-width="2" />
{/each}
