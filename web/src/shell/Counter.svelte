<!-- @component A number that ticks to each new value. -->
<script lang="ts">
  import { Tween } from "svelte/motion";
  import { settings } from "./settings.svelte";

  let { value }: { value: number } = $props();
  const shown = Tween.of(() => value, { duration: () => 420 * settings.pace });
</script>

<span class={{ ticking: shown.current !== value }}>
  {String(Math.round(shown.current)).replace("-", "−")}
</span>

<style>
  span {
    display: inline-block;
    font-variant-numeric: tabular-nums;
    transition: scale var(--quick);
  }

  .ticking {
    scale: 1.3;
  }
</style>
