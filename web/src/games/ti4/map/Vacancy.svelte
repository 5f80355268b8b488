<!-- @component A position that waits for its tile, around the origin. A home bears its player's name. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Play } from "../play.svelte";
  import { hexagon, RADIUS } from "./geometry";

  let { play, position }: { play: Play; position: number } = $props();
  const seat = $derived(play.view.homes.indexOf(position));
</script>

<g style:color={seat < 0 ? "var(--line-strong)" : `var(--seat-${seat})`}>
  <path d={hexagon(RADIUS - 6)} />
  {#if seat >= 0}<text y="8">{play.session.nameOf(seat)}</text>{/if}
</g>

<style>
  path {
    fill: currentColor;
    fill-opacity: 0.08;
    stroke: currentColor;
    stroke-width: 2.5;
    stroke-dasharray: 8 8;
  }

  text {
    fill: currentColor;
    font-size: 24px;
    font-stretch: 75%;
    text-anchor: middle;
  }
</style>
