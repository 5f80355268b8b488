<script lang="ts">
  import type { Card, Power, PowerPhase } from "./types";
  let { phase, power, card }: { phase: PowerPhase; power: Power; card: Card } = $props();
</script>

<span>{phase} {power.type} {card.good}</span>
