<!-- @component A player's resources, credits and markers. Ore and energy can be bought here for a credit. -->
<script lang="ts">
  import Counter from "../../../shell/Counter.svelte";
  import { getPlay } from "../play.svelte";
  import Mark from "../signs/Mark.svelte";
  import { ITEMS, playerAt } from "../view";
  import { say, ui } from "../words";

  let { seat }: { seat: number } = $props();
  const play = getPlay();
  const player = $derived(playerAt(play.view, seat));
  const mine = $derived(seat === play.session.seat);
</script>

<div class="hold" role="group" aria-label={ui("hold")} data-anchor={mine ? "hold" : undefined}>
  {#each ITEMS as item (item)}
    {const key = $derived(`item:${item}`)}
    {const state = $derived(mine ? play.offer(key)?.state : undefined)}
    {const name = $derived(say(`item-${item}`))}
    {#snippet count()}
      <Mark sign={item} /><span class="visually-hidden">{name}</span>
      <span data-count={item}><Counter value={player[item]} /></span>
    {/snippet}
    {#if state}
      <button
        class={["bare item", { chosen: state === "chosen" }]}
        title={say("choice-exchange", { resource: item })}
        aria-pressed={state === "chosen"}
        data-key={key}
        data-offer={state}
        onclick={({ detail }) => play.pick(key, detail)}
      >
        {@render count()}<i aria-hidden="true">+</i>
      </button>
    {:else}
      <span class="item" title={name}>{@render count()}</span>
    {/if}
  {/each}
  <span class="item markers" title={ui("markers")}>
    <Mark sign="marker" /><span class="visually-hidden">{ui("markers")}</span>{player.markers}
  </span>
</div>

<style>
  .hold {
    display: flex;
    flex: none;
    border-radius: 7px;
    background: var(--surface-raised);
  }

  .item {
    --sign: 1.05em;
    position: relative;
    display: flex;
    gap: 2px;
    align-items: center;
    justify-content: center;
    min-width: var(--target);
    min-height: var(--target);
    border-radius: 7px;
    font-size: 1.15rem;
    font-weight: 700;
    font-stretch: 85%;
  }

  .markers {
    min-width: 38px;
    font-size: 1rem;
  }

  button:hover {
    background: var(--surface-high);
  }

  i {
    position: absolute;
    top: 1px;
    right: 3px;
    color: var(--accent);
    font-size: 0.85rem;
    font-style: normal;
    line-height: 1;
  }
</style>
