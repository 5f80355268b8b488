<svelte:options namespace="svg" />

<script lang="ts">
  import type { Layer } from "./shapes";

  let { layers }: { layers: Layer[] } = $props();
</script>

{#each layers as { d, colour, width, opacity }, index (index)}
  <path
    {d}
    fill={width ? "none" : colour}
    stroke={width ? colour : undefined}
    stroke-width={width}
    fill-opacity={opacity}
    stroke-opacity={opacity}
  />
{/each}

<style>
  path {
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
