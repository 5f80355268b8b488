<!-- @component A second bar under the top one. What follows it is told how much of the screen is left. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { bar, children }: { bar: Snippet; children: Snippet } = $props();
  let height = $state(0);
</script>

<div class="outer" style:--under-bar="{height}px">
  <div bind:offsetHeight={height}>{@render bar()}</div>
  <div class="below">{@render children()}</div>
</div>

<style>
  .outer {
    --both-bars: calc(var(--top-bar) + var(--under-bar));
  }

  .below {
    --top-bar: var(--both-bars);
  }
</style>
