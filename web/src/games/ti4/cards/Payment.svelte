<!-- @component The planets and trade goods that can meet a price, with the running total. Nothing if it is free. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import type { Play } from "../play.svelte";
  import Amount from "./Amount.svelte";
  import { goodsFor } from "./paying";
  import PlanetCard from "./PlanetCard.svelte";
  import Spread from "./Spread.svelte";
  import Stepper from "./Stepper.svelte";
  import { cardName } from "./texts";
  import type { Till } from "./till.svelte";

  let { play, till }: { play: Play; till: Till } = $props();
</script>

{#if till.price}
  <Spread label={t("ti4-panel-payment")}>
    <span class={["total", { short: till.total < till.price }]} data-paid={till.total}>
      <Amount sign={till.currency} value={till.total} of={till.price} />
    </span>
    {#each till.purse.planets as { id } (id)}
      <PlanetCard
        {play}
        {id}
        open
        chosen={till.tender.planets.includes(id)}
        option="exhaust:{id}"
        onclick={() => till.toggle(id)}
      />
    {/each}
    {#if till.purse.goods}
      <span class="goods">
        <Amount sign="trade_goods" value={till.purse.goods} />
        <Stepper
          name="spend:trade_good"
          label={cardName("trade_goods")}
          value={till.tender.goods}
          max={Math.min(till.purse.goods, goodsFor(till.purse, till.price))}
          onchange={till.setGoods}
        />
      </span>
    {/if}
  </Spread>
{/if}

<style>
  .total {
    min-width: 3.6rem;
    color: var(--success);
    font-size: 1.25rem;
  }

  .short {
    color: var(--danger);
  }

  .goods {
    display: inline-flex;
    gap: 0.4rem;
    align-items: center;
    margin-left: 0.3rem;
  }
</style>
