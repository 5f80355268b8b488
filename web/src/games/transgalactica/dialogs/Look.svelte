<!-- @component The piece that has been opened. -->
<script lang="ts">
  import Leafer from "../../../shell/Leafer.svelte";
  import { getPlay, keyOf } from "../play.svelte";
  import { standingObstacle } from "../remarks";
  import { ui } from "../words";
  import Details from "./Details.svelte";

  const play = getPlay();
  const { row = [], at = 0 } = $derived(play.reading ?? {});
  const spot = $derived(row[at]);
  const key = $derived(spot ? keyOf(spot) : null);
  const offer = $derived(play.offer(key));
</script>

<div>
  <Leafer
    title={spot && play.help(spot.ref).name}
    {at}
    count={row.length}
    steps={[ui("previous"), ui("next")]}
    why={offer?.why ?? (spot && !offer?.slot ? standingObstacle(play, spot) : undefined)}
    pick={key !== null && offer?.slot ? { chosen: offer.state === "chosen", onclick: () => play.pick(key) } : undefined}
    onleaf={(to) => play.read(row, to)}
    onclose={() => (play.reading = null)}
  >
    {#if spot}<Details {spot} />{/if}
  </Leafer>
</div>

<style>
  div {
    --page: 19rem;
    display: contents;
  }
</style>
