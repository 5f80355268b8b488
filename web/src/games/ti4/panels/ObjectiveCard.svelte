<!-- @component An objective in little room, since up to ten must be in sight at once. -->
<script lang="ts">
  import Amount from "../cards/Amount.svelte";
  import Card from "../cards/Card.svelte";
  import { choiceOf, deckOf } from "../cards/decks";
  import { cardText } from "../cards/texts";
  import type { Play } from "../play.svelte";
  import Scorers from "./Scorers.svelte";

  let { play, id }: { play: Play; id: string } = $props();
</script>

<div class="objective">
  <Card {id} color={deckOf(play.catalogue, id).color} {...choiceOf(play, id)}>
    {#snippet badge()}
      <span class="marks">
        <Scorers {play} {id} brief />
        <Amount sign="points" value={play.catalogue.objectives[id]?.points ?? 0} />
      </span>
    {/snippet}
    <p>{cardText("help", id)}</p>
  </Card>
</div>

<style>
  .objective {
    display: grid;
    font-size: 0.92rem;
  }

  .marks {
    display: flex;
    flex: none;
    gap: 0.5em;
    align-items: center;
    font-size: 0.92em;
    line-height: 1;
  }
</style>
