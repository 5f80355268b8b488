<!-- @component A piece's silhouette on a 24-unit grid, to be placed inside an SVG. It takes the text's colour. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { isDamaged, unitOf } from "../view";
  import { CRACK, SILHOUETTES } from "./silhouettes";

  let { piece }: { piece: string } = $props();
  const [hull, lines] = $derived(SILHOUETTES[unitOf(piece)] ?? ["M4 4h16v16H4z", ""]);
</script>

<g stroke="#060914" stroke-linejoin="round" stroke-linecap="round">
  <path d={hull} fill="currentColor" stroke-width="2" paint-order="stroke" />
  <path d={lines} fill="none" stroke-width="1.2" stroke-opacity=".7" />
  {#if isDamaged(piece)}<path d={CRACK} fill="#ff3b30" stroke="#fff" stroke-width="1" />{/if}
</g>
