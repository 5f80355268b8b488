<!-- @component A card or an action card, by its id. -->
<script lang="ts">
  import ActionCard from "../cards/ActionCard.svelte";
  import CardFace from "../cards/CardFace.svelte";
  import type { Action, Catalogue } from "../cards/types";

  let { catalogue, id }: { catalogue: Catalogue; id: string } = $props();
  const card = $derived(catalogue.cards[id]);
</script>

{#if card}<CardFace {card} />{:else}<ActionCard action={id as Action} />{/if}
