<!-- @component The piece that has been opened. -->
<script lang="ts">
  import Leafer from "../../../shell/Leafer.svelte";
  import { getPlay, keyOf } from "../play.svelte";
  import { ui } from "../words";
  import Details from "./Details.svelte";
  import Portrait from "../cards/Portrait.svelte";

  const play = getPlay();
  const { row, at } = $derived(play.reading ?? { row: [], at: 0 });
  const spot = $derived(row[at]);
  const key = $derived(spot ? keyOf(spot) : null);
  const offer = $derived(play.offer(key));
</script>

<div class="look">
  <Leafer
    title={spot && play.help(spot.ref).name}
    {at}
    count={row.length}
    steps={[ui("previous"), ui("next")]}
    why={spot && play.why(spot)}
    pick={key !== null && offer?.slot
      ? { chosen: offer.state === "chosen", onclick: () => play.pick(key) }
      : undefined}
    onleaf={(to) => play.read(row, to)}
    onclose={() => (play.reading = null)}
  >
    {#if spot}
      <div class="piece">
        <div class="portrait"><Portrait ref={spot.ref} /></div>
        <div class="words"><small>{play.help(spot.ref).kind}</small><Details {spot} /></div>
      </div>
    {/if}
  </Leafer>
</div>

<style>
  .piece {
    display: flex;
    flex-wrap: wrap;
    gap: 0.8rem 1.25rem;
    justify-content: center;
  }

  .portrait {
    font-size: 24px;
  }

  .words {
    flex: 1 1 15rem;
  }

  small {
    color: var(--text-muted);
  }

  .look {
    --page: 19rem;
    display: contents;
  }
</style>
