<!-- @component The three command pools, each with a stepper. -->
<script lang="ts">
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
        {cardName(pool)}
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
    gap: 0.25rem;
  }

  .pool {
    display: grid;
    grid-template-columns: 1fr auto;
    column-gap: 0.5rem;
    align-items: center;
  }

  .name {
    font-weight: 600;
  }

  b {
    color: var(--success);
  }

  .less {
    color: var(--danger);
  }

  small {
    grid-column: 1 / -1;
    margin-bottom: 0.2rem;
    color: var(--text-muted);
    font-size: 0.78rem;
    line-height: 1.2;
  }

  @media (width < 900px) {
    small {
      display: none;
    }
  }
</style>
