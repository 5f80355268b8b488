<!-- @component A goal tile, with its steps and, given a count, the one that has been reached. -->
<script lang="ts">
  import Glyphs from "../../../shared/glyphs/Glyphs.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import { getPlay } from "../play.svelte";
  import { say } from "../telling";
  import type { GoalId } from "../view";
  import { vp } from "./spell";

  let { goal, count }: { goal: GoalId; count?: number } = $props();
  const play = getPlay();
  const steps = $derived(play.session.catalogue.goals[goal]?.steps ?? []);
  const reached = $derived(steps.findLastIndex(([least]) => least <= (count ?? 0)));
</script>

<span class="goal">
  <strong><Icon name="flag" size="1em" /> {say(`goal-${goal}`)}</strong>
  <span class="help">{say(`goal-${goal}-help`)}</span>
  <span class="steps">
    {#each steps as [least, points], at (at)}
      <span class={["step", { reached: at === reached }]} aria-hidden="true">
        {least}<Glyphs glyphs={[{ is: "arrow" }, vp(points)]} />
      </span>
    {/each}
    {#if count !== undefined}<span class="count">{say("goal-yours", { count })}</span>{/if}
  </span>
</span>

<style>
  .goal {
    --glyph: 1.4rem;
    display: flex;
    flex-direction: column;
    gap: 0.35rem;
    height: 100%;
    padding: 0.6rem 0.75rem;
    border: 1px solid #a8873c;
    border-radius: var(--radius);
    background: linear-gradient(160deg, #3d3116, #191a26);
    line-height: 1.2;
  }

  strong {
    color: var(--gold);
  }

  .help {
    flex: 1;
    font-size: 0.875rem;
  }

  .steps,
  .step {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem;
    align-items: center;
  }

  .step {
    padding: 0.1rem 0.3rem;
    border-radius: 6px;
    font-weight: 600;
  }

  .reached {
    outline: 2px solid var(--gold);
  }

  .count {
    margin-left: auto;
    font-size: 0.85rem;
  }
</style>
