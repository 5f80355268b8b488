<!-- @component The four endings, and what is left in the supply. -->
<script lang="ts">
  import { progress } from "../board/meters";
  import { getPlay } from "../play.svelte";
  import { say } from "../telling";
  import { good } from "../tiles/spell";
  import { GOODS } from "../view";
  import Legend from "./Legend.svelte";

  const play = getPlay();
  const { meters, supply, bag, options, round } = $derived(play.view);
  const goods = $derived(
    GOODS.map(
      (kind) =>
        [[good(kind)], `${say(`good-${kind}`)}: ${supply[kind] ?? 0}`] as [ReturnType<typeof good>[], string],
    ),
  );
</script>

<p>{say("endings-help")}</p>
{#each meters as meter (meter.ending)}
  <label>
    {say(`meter-${meter.ending}-help`, { now: meter.now, end: meter.end })}
    {#if meter.triggered}<b>{say("meter-triggered")}</b>{/if}
    <progress value={progress(meter)}></progress>
  </label>
{/each}
<p>{say("round-limit", { round, limit: options.max_rounds })}</p>
<h3>{say("supply")}</h3>
<Legend entries={[[[{ is: "world" }], say("bag", { count: bag })], ...goods]} />

<style>
  label {
    display: block;
    margin-bottom: 0.7rem;
    line-height: 1.3;
  }

  b {
    color: var(--danger);
  }

  progress {
    display: block;
    width: 100%;
    accent-color: var(--accent);
  }
</style>
