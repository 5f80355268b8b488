<!-- @component A silhouette with its count, around a point of an SVG. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import Miniature from "../art/Miniature.svelte";

  interface Props {
    piece: string;
    count: number;
    seat: number;
    x: number;
    y: number;
    size: number;
    lit?: boolean;
  }

  let { piece, count, seat, x, y, size, lit = false }: Props = $props();
</script>

<g transform="translate({x} {y}) scale({size / 24})" style:color="var(--seat-{seat})" data-piece={piece}>
  {#if lit}<circle r="14.5" fill="#fff" fill-opacity=".22" stroke="#fff" stroke-width="1.2" />{/if}
  <g transform="translate(-12 -12)"><Miniature {piece} /></g>
  {#if count > 1}<text x="7" y="14">{count}</text>{/if}
</g>

<style>
  text {
    fill: #fff;
    stroke: #060914;
    stroke-width: 4;
    stroke-linejoin: round;
    paint-order: stroke;
    font-size: 14px;
    font-weight: 800;
    text-anchor: middle;
  }
</style>
