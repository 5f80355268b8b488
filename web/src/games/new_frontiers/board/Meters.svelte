<!-- @component How near each of the four endings is. -->
<script lang="ts">
  import Pictured from "../../../shared/Pictured.svelte";
  import Counter from "../../../shell/Counter.svelte";
  import { getPlay } from "../play.svelte";
  import { say } from "../telling";
  import { progress } from "./meters";

  const NEAR = 0.75;
  const play = getPlay();
  const words = $derived(
    play.view.meters.map(({ ending, now, end }) => say(`meter-${ending}-help`, { now, end })),
  );
</script>

<button class="bare" onclick={() => (play.topic = { about: "endings" })}>
  <Pictured label="{say('endings')}. {words.join(' ')}">
    {#each play.view.meters as meter, at (meter.ending)}
      {const part = $derived(progress(meter))}
      <span
        class={["meter", { near: part >= NEAR, triggered: meter.triggered }]}
        title={words[at]}
        data-anchor="meter:{meter.ending}"
      >
        <b>
          <Counter value={meter.now} />{#if meter.end > meter.start}<small>/{meter.end}</small>{/if}
        </b>
        <span class="bar"><i style:width="{part * 100}%"></i></span>
        <small>{say(`meter-${meter.ending}`)}</small>
      </span>
    {/each}
  </Pictured>
</button>

<style>
  button {
    display: grid;
    flex: var(--meters, 0 0 13.5rem);
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.3rem;
    align-items: center;
    min-width: 0;
    min-height: var(--target);
  }

  .meter {
    --fill: var(--accent);
    display: grid;
    gap: 3px;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    line-height: 1;
    white-space: nowrap;
  }

  .near {
    --fill: var(--gold);
    color: var(--gold);
  }

  .triggered {
    --fill: var(--danger);
    color: var(--danger);
  }

  small {
    color: var(--text-muted);
    font-size: 0.72rem;
    font-weight: 400;
    font-stretch: 76%;
  }

  .bar {
    width: 100%;
    height: 4px;
    border-radius: 2px;
    background: var(--line);
  }

  i {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--fill);
    transition: width var(--slow);
  }
</style>
