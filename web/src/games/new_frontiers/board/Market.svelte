<!-- @component The developments on sale, with their stock and the viewer's price. -->
<script lang="ts">
  import Icon from "../../../shared/Icon.svelte";
  import { arrowKeys } from "../../../shared/looking";
  import { getPlay, type Spot } from "../play.svelte";
  import { say } from "../telling";
  import Piece from "../tiles/Piece.svelte";
  import { credit } from "../tiles/spell";
  import { entry, spacesOf } from "../view";

  const play = getPlay();
  const row = $derived(
    Object.keys(play.view.market)
      .map((id) => play.tile(id))
      .toSorted((a, b) => spacesOf(a) - spacesOf(b) || a.cost - b.cost)
      .map(({ id }): Spot => ({ id, zone: "market" })),
  );
</script>

<section aria-label={say("text-market")} data-anchor="market" {@attach arrowKeys}>
  {#each row as { id }, at (id)}
    {const stock = $derived(play.view.market[id] ?? 0)}
    {const quote = $derived(entry(play.view.me?.developments, id))}
    {const price = $derived(quote && stock && quote.obstacle !== "owned" ? quote.price : null)}
    <Piece
      {row}
      {at}
      faded={!stock}
      note={price !== null && price !== play.tile(id).cost ? [credit(String(price))] : undefined}
      remark={say("stock", { stock, price })}
    >
      <span class={["stock", { owned: quote?.obstacle === "owned" }]} aria-hidden="true">
        ×{stock}{#if quote?.obstacle === "owned"}<Icon name="check" size="1em" />{/if}
      </span>
    </Piece>
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: var(--market-columns, repeat(8, minmax(0, 1fr)));
    grid-auto-rows: minmax(5.4rem, 1fr);
    gap: 7px;
    min-height: 100%;
  }

  .stock {
    position: absolute;
    top: 11px;
    left: 31%;
    display: flex;
    align-items: center;
    padding: 0 3px;
    border-radius: 5px;
    background: rgb(7 11 24 / 0.86);
    font-size: 11px;
    font-weight: 600;
    font-stretch: 85%;
    line-height: 13px;
    pointer-events: none;
  }

  .owned {
    color: var(--success);
  }
</style>
