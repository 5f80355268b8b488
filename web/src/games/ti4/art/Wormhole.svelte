<!-- @component A wormhole around the origin, to be placed inside an SVG. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { spiral } from "./anomalies";

  // Drawn, because the typeface has no Greek.
  const LETTERS: Record<string, string> = {
    alpha: "M7-6Q3 7-3 7T-8 0-3-6Q2-6 4 3t4 3",
    beta: "M-5 11V-5q0-5 5-5t4.5 4T-1-2Q6-2 6 2.5T-5 4",
    delta: "M4-9H-1q-4 0-1 3L3.5-.5A5.3 5.3 0 1 1 0-2.5",
  };

  let { kind, radius }: { kind: string; radius: number } = $props();
</script>

<g transform="scale({radius / 30})" fill="none" stroke="#fff" stroke-linecap="round" stroke-linejoin="round">
  <circle r="38" fill="url(#ti4-{kind})" stroke="none" />
  <path d={spiral(6, 30, 0.6)} stroke-width="1.2" stroke-opacity=".5" />
  <circle r="15" fill="#080c1e" stroke="none" />
  <path d={LETTERS[kind]} stroke-width="2.4" />
</g>
