<svelte:options namespace="svg" />

<script lang="ts">
  import Layers from "../Layers.svelte";
  import { paint, type Motif } from "./motif";

  interface Props {
    motif: Motif;
    hue: number;
    glow: number;
    transform: string;
    light?: number;
  }

  let { motif, hue, glow, transform, light = 1 }: Props = $props();
</script>

<g {transform}>
  <Layers layers={paint(motif.under, hue, glow, light)} />
  <!-- The halves overlap a little, or the background would show through the seam. -->
  <g transform="matrix(-1 0 0 1 -.4 0)"><Layers layers={paint(motif.half, hue, glow, light * 0.74)} /></g>
  <Layers layers={paint(motif.half, hue, glow, light)} />
  <Layers layers={paint(motif.over, hue, glow, light)} />
</g>
