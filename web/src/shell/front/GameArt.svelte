<!-- @component A game's picture, 16:9 and as wide as its parent. -->
<script lang="ts">
  import Globe from "../../shared/art/Globe.svelte";
  import Layers from "../../shared/art/Layers.svelte";
  import { NATURAL_HUES } from "../../shared/art/terrain";
  import { scatter, seeded } from "../../shared/random";
  import { SHELF } from "./shelf";

  let { game }: { game: string } = $props();

  const box = $derived(SHELF[game]);
  const stars = $derived(scatter(seeded(game), 70, 320, 180));
</script>

<div style:--hue={box?.hue ?? 220} aria-hidden="true">
  {#if box}
    <svg viewBox="0 0 320 180">
      <path d={stars} stroke="#dfe8ff" stroke-opacity=".6" stroke-linecap="round" />
      <Layers layers={box.behind} />
      {#each box.worlds as { at, radius, terrain, hue, orbit }, index (index)}
        <g transform="translate({at[0]} {at[1]}) scale({radius / 50})">
          <Globe id="{game} {index}" {terrain} hue={hue ?? NATURAL_HUES[terrain]} orbit={orbit ?? "none"} />
        </g>
      {/each}
      <Layers layers={box.before} />
    </svg>
  {/if}
</div>

<style>
  div {
    position: relative;
    aspect-ratio: 16 / 9;
    overflow: hidden;
    background:
      radial-gradient(80% 100% at 75% 100%, hsl(var(--hue) 70% 36% / 0.8), transparent),
      linear-gradient(hsl(var(--hue) 55% 9%), hsl(calc(var(--hue) + 25) 50% 15%));
  }

  svg {
    display: block;
  }
</style>
