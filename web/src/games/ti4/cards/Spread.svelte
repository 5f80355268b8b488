<!-- @component Cards side by side, which the arrow keys walk along. With `width`, they stand in even columns. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { arrowKeys } from "../../../shared/looking";

  let { label, width, children }: { label?: string; width?: string; children: Snippet } = $props();
</script>

<div class={{ even: width }} style:--width={width} role="group" aria-label={label} {@attach arrowKeys}>
  {@render children()}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.45rem;
    align-items: center;
  }

  .even {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(var(--width), 100%), 1fr));
    gap: 0.6rem;
    align-items: stretch;
  }
</style>
