<script lang="ts">
  import { describeCard } from "./help";
  import type { Card, Catalogue } from "./types";
  let {
    card,
    catalogue,
    counted,
  }: { card: Card; catalogue: Catalogue; counted?: { card: string; vp: number }[] } = $props();
</script>

<p>{describeCard(card, catalogue)} {counted?.length}</p>
