<!-- @component The market and the empires: all at once where there is room, and otherwise one at a time. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { getPlay } from "../play.svelte";
  import Goals from "./Goals.svelte";
  import Market from "./Market.svelte";
  import Mat from "./Mat.svelte";
  import Tabs from "./Tabs.svelte";
  import Tray from "./Tray.svelte";

  const play = getPlay();
  const [first = 0, ...rivals] = $derived(play.seats);
  const goals = $derived(play.view.options.goals);
  let board: HTMLElement;

  /** The least height at which a rival's tiles keep their pictures. */
  const HALF_MAT = 270;
  let height = $state(0);
  let goalsHeight = $state(0);
  const size = $derived(height - goalsHeight >= HALF_MAT * rivals.length ? "half" : "slim");

  // Each new prompt brings its pieces into sight.
  $effect(() => {
    if (play.promptId === undefined) return;
    untrack(() => {
      if (play.asksFor("market", "tray", "goal")) play.tab = null;
      else if (play.asksFor("own", "good")) play.tab = play.session.seat;
    });
    void tick().then(() => {
      const piece = board?.querySelector("[data-offer=chosen]") ?? board?.querySelector("[data-offer=open]");
      piece?.scrollIntoView({ block: "nearest" });
    });
  });
</script>

<div class={["board", { tabbed: play.tabbed.current }]} bind:this={board}>
  {#if play.tabbed.current}
    <Tabs />
    {#key play.tab}
      <div class="page" data-scroller>
        {#if play.tab === null}
          <Tray />
          <div><Market /></div>
        {:else}
          <Mat seat={play.tab} size="full" />
        {/if}
        {#if goals}<Goals />{/if}
      </div>
    {/key}
  {:else}
    <div class="main" data-scroller>
      <div class="middle"><Market /><Tray /></div>
      <Mat seat={first} size="full" />
    </div>
    <div class="rivals" data-scroller bind:offsetHeight={height}>
      {#if goals}<div bind:offsetHeight={goalsHeight}><Goals /></div>{/if}
      {#each rivals as seat (seat)}<Mat {seat} {size} />{/each}
    </div>
  {/if}
</div>

<style>
  .board {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(17rem, 23vw, 28rem);
    gap: var(--gap);
    min-width: 0;
  }

  .tabbed {
    --market-columns: repeat(auto-fill, minmax(5.3rem, 1fr));
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.2rem;
  }

  /* The padding leaves room for the glow and the tags, which scrolling would cut off. */
  .main,
  .page,
  .rivals {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    overflow: hidden auto;
    scrollbar-width: thin;
  }

  .main {
    margin: -8px -6px 0;
    padding: 8px 6px 0;
  }

  .page {
    margin-inline: -0.3rem;
    padding: 8px 0.3rem 4px;
  }

  .middle {
    position: relative;
    display: grid;
    flex: 1 0 auto;
  }
</style>
