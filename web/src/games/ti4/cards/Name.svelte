<!-- @component A card's name, with the English one beside it in another language. -->
<script lang="ts">
  import { englishName } from "../words";
  import { cardName, cardOf } from "./texts";

  let { id, inline = false }: { id: string; inline?: boolean } = $props();
  const english = $derived(englishName(cardOf(id)));
</script>

<span class="name">
  {cardName(id)}
  {#if english}<small lang="en" class={{ inline }}>{english}</small>{/if}
</span>

<style>
  .name {
    min-width: 0;
    font-weight: 650;
    line-height: 1.15;
    overflow-wrap: break-word;
  }

  small {
    display: block;
    color: var(--text-muted);
    font-size: max(0.74em, 0.66rem);
    font-weight: 400;
  }

  .inline {
    display: inline;
  }
</style>
