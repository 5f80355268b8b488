<!-- @component The pairs of wealth cards and the abilities that are still to be taken. -->
<script lang="ts">
  import { arrowKeys } from "../../../shared/looking";
  import { subjectOf } from "../cards/art";
  import Card from "../cards/Card.svelte";
  import Face from "../cards/Face.svelte";
  import { getPlay } from "../play.svelte";
  import Thing from "../Thing.svelte";
  import { ui } from "../words";

  const play = getPlay();
  const abilities = $derived(play.view.ability_offer.map((it) => ({ ref: `ability:${it}` })));
</script>

<section
  class={{ narrow: play.narrow.current }}
  aria-label={ui("zone-draft")}
  style:--count={play.seats.length}
  {@attach arrowKeys}
>
  <div class="row">
    {#each play.view.wealth_offer as pair, at (pair.join())}
      {const refs = $derived(pair.map((it) => `wealth:${it}`))}
      {const label = $derived(ui("wealth-pair", { cards: refs.map((it) => play.help(it).name).join(". ") }))}
      <Thing
        spot={{ ref: refs[0] ?? "", key: `wealth:${pair.join(":")}`, beside: refs.slice(1) }}
        {label}
        stop={at === 0}
      >
        <span class="pair">
          {#each refs as ref (ref)}<Face spot={{ ref }} />{/each}
        </span>
      </Thing>
    {/each}
  </div>
  <div class="row">
    {#each abilities as spot (spot.ref)}
      {const { name, lines } = $derived(play.help(spot.ref))}
      <Thing {spot} row={abilities}>
        <Card {name} motif={subjectOf(spot.ref)} hue={318}><span class="text">{lines.join(" ")}</span></Card>
      </Thing>
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    flex: 1 0 auto;
    grid-template-rows: minmax(56px, auto) 1fr;
    gap: 10px;
    padding: 4px 0;
    font-size: 16px;
  }

  .row {
    display: grid;
    grid-template-columns: repeat(var(--count), minmax(0, 1fr));
    gap: 10px;
  }

  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 2px;
    min-height: 48px;
    font-size: 14px;
  }

  .text {
    flex: 1;
    align-self: stretch;
    padding: 0.15rem 0.2rem;
    font-size: 14px;
    font-stretch: 88%;
    line-height: 1.2;
  }

  .narrow {
    flex-grow: 0;
  }

  .narrow .row {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  .narrow .row + .row {
    grid-template-columns: minmax(0, 1fr);
  }
</style>
