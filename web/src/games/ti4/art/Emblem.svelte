<!-- @component A faction's emblem, in a seat's colour or else the text's. It is decoration. -->
<script lang="ts">
  import { emblem } from "./emblems";

  let {
    faction,
    seat,
    size = "1.6em",
  }: { faction: string; seat?: number | null; size?: string | number } = $props();
</script>

<svg
  viewBox="0 0 24 24"
  width={size}
  height={size}
  style:color={seat == null ? null : `var(--seat-${seat})`}
  aria-hidden="true"
>
  <path d={emblem(faction)} fill="currentColor" fill-rule="evenodd" />
</svg>

<style>
  svg {
    flex: none;
    vertical-align: middle;
  }
</style>
