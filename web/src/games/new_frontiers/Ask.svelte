<!-- @component The prompt bar, filled from the decision at hand, under the choices that have no piece. -->
<script lang="ts">
  import Glyphs from "../../shared/glyphs/Glyphs.svelte";
  import { arrowKeys } from "../../shared/looking";
  import Asking from "../../shell/Asking.svelte";
  import { getPlay } from "./play.svelte";
  import { say } from "./telling";

  let { onresults }: { onresults: () => void } = $props();
  const play = getPlay();
  const decision = $derived(play.decision);
  const other = $derived(decision?.secondary);
</script>

<div class="ask">
  {#if decision?.choices.length}
    <div class="choices" role="group" aria-label={say("choices")} {@attach arrowKeys}>
      {#each decision.choices as { key, label, glyphs } (key)}
        {const state = $derived(play.offer(key)?.state)}
        <button
          class="button"
          data-offer={state}
          aria-pressed={state === "chosen"}
          onclick={() => play.pick(key)}
        >
          {#if glyphs}<Glyphs {glyphs} />{/if}{label}
        </button>
      {/each}
    </div>
  {/if}
  <Asking
    session={play.session}
    text={decision?.text}
    detail={decision?.detail}
    confirm={{
      label: decision?.label,
      disabled: !decision?.batch,
      onclick: () => play.send(decision?.batch),
    }}
    secondary={other && { label: other.label, onclick: () => play.send([other.option]) }}
    onclear={play.picks ? () => (play.picks = null) : undefined}
    {onresults}
  />
</div>

<style>
  .ask {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
    justify-self: center;
    width: min(100%, 72rem);
  }

  .choices {
    --glyph: 1.3rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    justify-content: center;
    max-height: 30dvh;
    overflow-y: auto;
  }

  .button {
    padding: 0 0.7em;
    font-size: 0.9rem;

    &::first-letter {
      text-transform: uppercase;
    }
  }
</style>
