<!-- @component Planet cards to tick. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Chip from "../../cards/Chip.svelte";
  import PlanetCard from "../../cards/PlanetCard.svelte";
  import Spread from "../../cards/Spread.svelte";
  import type { Play } from "../../play.svelte";

  interface Props {
    play: Play;
    /** A law that stands in for a planet may be among them. */
    ids: readonly string[];
    chosen: readonly string[];
    verb: string;
    onpick: (id: string) => void;
    /** Stands before the cards. */
    children?: Snippet;
  }

  let { play, ids, chosen, verb, onpick, children }: Props = $props();
</script>

<Spread>
  {@render children?.()}
  {#each ids as id (id)}
    {const Piece = $derived(id in play.catalogue.planets ? PlanetCard : Chip)}
    <Piece
      {play}
      {id}
      open
      dimmed={false}
      chosen={chosen.includes(id)}
      option="{verb}:{id}"
      onclick={() => onpick(id)}
    />
  {/each}
</Spread>
