<!-- @component A piece's silhouette, in a seat's colour or else the text's. It is decoration. -->
<script lang="ts">
  import Miniature from "./Miniature.svelte";

  let {
    piece,
    seat,
    size = "1.6em",
  }: { piece: string; seat?: number | null; size?: string | number } = $props();
</script>

<svg
  viewBox="0 0 24 24"
  width={size}
  height={size}
  style:color={seat == null ? null : `var(--seat-${seat})`}
  aria-hidden="true"
>
  <Miniature {piece} />
</svg>

<style>
  svg {
    flex: none;
    overflow: visible;
    vertical-align: middle;
  }
</style>
