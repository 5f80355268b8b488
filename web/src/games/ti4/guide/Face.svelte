<!-- @component A card, a system's tile or a faction's emblem, by its id. -->
<script lang="ts">
  import Emblem from "../art/Emblem.svelte";
  import Printed from "../cards/Printed.svelte";
  import Tile from "../map/Tile.svelte";
  import type { Catalogue } from "../view";

  let { catalogue, id }: { catalogue: Catalogue; id: string } = $props();
</script>

{#if id in catalogue.systems}
  <svg viewBox="-101 -101 202 202" aria-hidden="true"><Tile {catalogue} system={id} /></svg>
{:else if id.startsWith("faction:")}
  <div><Emblem faction={id.replace("faction:", "")} size="4.5rem" /></div>
{:else}
  <Printed {catalogue} {id} />
{/if}

<style>
  svg {
    display: block;
  }

  div {
    display: grid;
    place-content: center;
    border-radius: 50%;
    background: radial-gradient(var(--surface-high), var(--space));
    color: var(--gold);
    aspect-ratio: 1;
  }
</style>
