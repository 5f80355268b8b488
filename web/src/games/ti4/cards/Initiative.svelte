<!-- @component A strategy card's number on its colour. One that has been used is hollow . -->
<script lang="ts">
  import { strategyColor } from "./signs";

  let { number, used = false, size = "1.35em" }: { number: number; used?: boolean; size?: string } = $props();
</script>

<span class={{ used }} style:--color={strategyColor(number)} style:--size={size}><b>{number}</b></span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: calc(var(--size) * 0.9);
    height: var(--size);
    border: 1px solid var(--color);
    border-radius: 15% 15% 45% 15%;
    background: var(--color);
    color: var(--ink);
  }

  b {
    font-size: calc(var(--size) * 0.72);
    line-height: 1;
  }

  .used {
    border-color: var(--line-strong);
    background: none;
    color: var(--text-muted);
  }
</style>
