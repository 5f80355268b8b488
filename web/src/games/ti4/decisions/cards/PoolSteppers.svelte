<!-- @component The three command pools, each with a stepper. -->
<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import Sign from "../../cards/Sign.svelte";
  import Stepper from "../../cards/Stepper.svelte";
  import { cardName, cardText } from "../../cards/texts";
  import { POOLS, type Pool, type Pools } from "./pools";

  interface Props {
    pools: Pools;
    /** What the player holds now. */
    held: Pools;
    floor: Pools;
    ceiling: (pool: Pool) => number;
    onchange: (pool: Pool, value: number) => void;
  }

  let { pools, held, floor, ceiling, onchange }: Props = $props();
</script>

<div class="pools">
  {#each POOLS as pool (pool)}
    {const change = $derived(pools[pool] - held[pool])}
    <div class="pool">
      <span class="name">
        <Sign name={pool} />
        {t(`ti4-panel-pool-${pool}`)}
        {#if change}<b class={{ less: change < 0 }}>{change > 0 ? "+" : "−"}{Math.abs(change)}</b>{/if}
      </span>
      <Stepper
        name={pool}
        label={cardName(pool)}
        value={pools[pool]}
        min={floor[pool]}
        max={ceiling(pool)}
        onchange={(value) => onchange(pool, value)}
      />
      <small>{cardText("help", pool)}</small>
    </div>
  {/each}
</div>

<style>
  .pools {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.2rem;
  }

  .pool {
    display: grid;
    gap: 0.2rem;
    align-content: start;
    justify-items: center;
    text-align: center;
  }

  .name {
    font-weight: 600;
    white-space: nowrap;
  }

  b {
    color: var(--success);
  }

  .less {
    color: var(--danger);
  }

  small {
    padding: 0 0.6rem;
    color: var(--text-muted);
    font-size: 0.78rem;
    line-height: 1.2;
  }

  @container (width < 640px) {
    small {
      display: none;
    }
  }
</style>
