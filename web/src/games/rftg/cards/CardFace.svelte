<script lang="ts">
  import type { Card } from "./types";
  let { card, good = false, points }: { card: Card; good?: boolean; points?: number } = $props();
</script>

<div>{card.name} {points ?? card.vp} {good ? card.good : ""}</div>

<style>
  div {
    aspect-ratio: 5/7;
    border-radius: 7%/5%;
    background: var(--surface-raised);
  }
</style>
