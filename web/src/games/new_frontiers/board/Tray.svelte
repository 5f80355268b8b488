<!-- @component What lies in the middle for a moment: worlds from the bag, the sides of a mat, or drawn goals. -->
<script lang="ts">
  import Icon from "../../../shared/Icon.svelte";
  import { arrowKeys } from "../../../shared/looking";
  import Tick from "../../../shared/Tick.svelte";
  import { keyOf, subjectOf } from "../decisions/decision";
  import { getPlay, type Spot } from "../play.svelte";
  import { say } from "../telling";
  import GoalFace from "../tiles/GoalFace.svelte";
  import Piece from "../tiles/Piece.svelte";
  import TileWords from "../tiles/TileWords.svelte";
  import { noteOn } from "./notes";

  const play = getPlay();
  const { prompt } = $derived(play.session);
  const homes = $derived(prompt?.kind === "home" ? prompt.options.map(subjectOf) : null);
  const row = $derived((homes ?? play.view.offer).map((id): Spot => ({ id, zone: "tray" })));
  const goals = $derived(play.view.me?.drawn_goals ?? []);
  const title = $derived(say(goals.length ? "tray-goals" : homes ? "tray-homes" : "tray-worlds"));
  /** Put aside to see the market, until the next prompt. */
  let folded = $derived((void play.promptId, false));
</script>

{#if row.length || goals.length}
  <section class={{ folded, over: !play.tabbed.current }} aria-label={title}>
    <header>
      <h2>{title}</h2>
      {#if !play.tabbed.current}
        <button class="button quiet" aria-expanded={!folded} onclick={() => (folded = !folded)}>
          {say(folded ? "tray-show" : "tray-hide")}<Icon name={folded ? "chevron-down" : "chevron-up"} />
        </button>
      {/if}
    </header>
    {#if !folded}
      <div class={["things", { wide: homes || goals.length }]} {@attach arrowKeys}>
        {#each row as { id }, at (id)}
          <div class={{ home: homes, world: !homes }}>
            <Piece {row} {at} note={noteOn(id, play.view)} />
            {#if homes}<TileWords {id} brief />{/if}
          </div>
        {/each}
        {#each goals as goal (goal)}
          {const key = keyOf("goal", goal)}
          {const { state, why } = $derived(play.offer(key) ?? { state: undefined, why: undefined })}
          <button
            class={["bare goal", { choosable: state === "open", chosen: state === "chosen", dimmed: why }]}
            data-offer={state}
            aria-pressed={state === "chosen"}
            title={why}
            onclick={() => play.pick(key)}
          >
            <GoalFace {goal} count={play.view.me?.goal_scores[goal]?.count} />
            {#if state === "chosen"}<Tick />{/if}
          </button>
        {/each}
      </div>
    {/if}
  </section>
{/if}

<style>
  section {
    margin-bottom: 0.6rem;
    padding: 0 0.7rem 0.8rem;
    border: 1px solid var(--line-strong);
    border-radius: 14px;
    background: linear-gradient(#17244a, var(--surface));
  }

  .over {
    position: absolute;
    inset: -8px -3px auto;
    z-index: 3;
    max-height: 100%;
    overflow-y: auto;
    box-shadow: var(--shadow);

    &.folded {
      inset: auto 0 -1.2rem auto;
      margin: 0;
      padding: 0 0 0 0.7rem;
    }
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 2.4rem;
  }

  h2,
  .button {
    font-size: 0.9rem;
  }

  .things {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(4.8rem, 12.5%), 1fr));
    gap: 0.8rem 0.5rem;
    padding-top: 0.3rem;
  }

  .wide {
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    gap: 0.8rem;
  }

  .world {
    display: grid;
    aspect-ratio: 1 / 1.42;
  }

  .home {
    display: grid;
    grid-template-columns: 7.5rem minmax(0, 1fr);
    gap: 0.8rem;
    font-size: 0.85rem;

    & > :global(:first-child) {
      height: 10.5rem;
    }
  }

  .goal {
    position: relative;
    border-radius: var(--radius);
  }
</style>
