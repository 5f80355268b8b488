<!-- @component The four tracks, with the technologies and the missions that two of them open. -->
<script lang="ts">
  import { flip } from "svelte/animate";
  import { arrowKeys } from "../../../shared/looking";
  import { getPlay } from "../play.svelte";
  import Thing from "../Thing.svelte";
  import { ui } from "../words";
  import Track from "./Track.svelte";

  const play = getPlay();
  const shares = ["military", "production"]
    .map((it) => `${play.box.track(it).spaces.length + 1}fr`)
    .join(" ");
</script>

{#snippet cards(sort: "technology" | "mission", rows: string[][])}
  {const row = $derived(rows.flat().map((it) => ({ ref: `${sort}:${it}` })))}
  <div class={["cards", sort]} role="group" aria-label={ui(`${sort}-row`)} {@attach arrowKeys}>
    {#each row as spot, at (spot.ref)}
      <div animate:flip={{ duration: 300 * play.session.pace }}><Thing {spot} {row} stop={at === 0} /></div>
    {/each}
  </div>
{/snippet}

<section class={{ narrow: play.narrow.current }} aria-label={ui("zone-tracks")}>
  <Track id="technology" />
  {@render cards("technology", play.view.technologies)}
  <Track id="politics" />
  {@render cards("mission", play.view.missions)}
  <div class="pair" style:grid-template-columns={play.narrow.current ? "100%" : shares}>
    <Track id="military" /><Track id="production" />
  </div>
</section>

<style>
  section,
  .cards,
  .pair {
    display: grid;
    gap: 6px;
  }

  section {
    grid-template-columns: minmax(0, 1fr);
  }

  .cards {
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-auto-rows: minmax(60px, auto);
    margin-bottom: 2px;
    font-size: 12px;

    & > div {
      display: grid;
    }
  }

  .narrow {
    --track: 56px;
    gap: 8px;
  }

  .narrow .cards {
    grid-template-columns: repeat(3, minmax(0, 1fr));
    grid-auto-flow: row;
    grid-auto-rows: minmax(50px, auto);
    gap: 8px 6px;
  }
</style>
