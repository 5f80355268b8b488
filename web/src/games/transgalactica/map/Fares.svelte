<!-- @component What each route of a map costs, inside an SVG. -->
<script lang="ts">
  import { SIGNS } from "../signs/signs";
  import type { Chart } from "../view";
  import type { Point } from "./geometry";

  let { chart, placeOf }: { chart: Chart; placeOf: (node?: string) => Point } = $props();
</script>

{#each chart.routes as { between: [one, other], energy }, at (at)}
  {const [a, b] = $derived([placeOf(one), placeOf(other)])}
  <g transform="translate({(a.x + b.x) / 2} {(a.y + b.y) / 2})">
    <rect x="-12" y="-8.5" width="24" height="17" rx="8.5" />
    <text x="-4" y="5">{energy}</text>
    <path d={SIGNS.energy.fill} fill={SIGNS.energy.colour} transform="translate(-1 -6) scale(.5)" />
  </g>
{/each}

<style>
  rect {
    fill: var(--space);
    stroke: #5d6ca3;
  }

  text {
    fill: var(--text);
    font-size: 14px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
