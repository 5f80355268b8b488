<!-- @component The goals in play, with what each is worth to the viewer, and the one that is face down. -->
<script lang="ts">
  import Glyphs from "../../../shared/glyphs/Glyphs.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import SeatMark from "../../../shared/SeatMark.svelte";
  import { getPlay } from "../play.svelte";
  import { say } from "../telling";
  import { vp } from "../tiles/spell";

  const play = getPlay();
  const { goals, goal_holder: holder, me, players } = $derived(play.view);
  const scores = $derived(me && players[me.seat]?.score.goals);
</script>

<button class="bare" data-anchor="goals" onclick={() => (play.topic = { about: "goals" })}>
  <b><Icon name="flag" size="1em" /> {say("text-goals")}</b>
  {#each goals as goal (goal)}
    <span class="goal">
      {say(`goal-${goal}`)}
      {#if scores}<Glyphs glyphs={[vp(scores[goal]?.vp ?? 0)]} />{/if}
    </span>
  {/each}
  {#if holder !== null}
    <span class="goal hidden">
      <SeatMark seat={holder} size="0.9em" />
      {me?.hidden_goal ? say(`goal-${me.hidden_goal}`) : say("goal-face-down")}
      <Icon name="lock" size="1em" label={me?.hidden_goal ? say("goal-face-down") : undefined} />
    </span>
  {:else if !goals.length}
    <span class="none">{say("goals-none")}</span>
  {/if}
</button>

<style>
  button {
    --glyph: 16px;
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0.25rem;
    align-items: center;
    width: 100%;
    min-height: var(--target);
    padding: 0.25rem 0.6rem;
    border: 1px solid #5d4d26;
    border-radius: 12px;
    background: rgb(40 33 16 / 0.6);
    font-size: 0.82rem;
    font-stretch: 85%;
    outline-offset: -3px;
  }

  b {
    margin-right: 0.3rem;
    color: var(--gold);
  }

  .goal {
    display: flex;
    gap: 0.3rem;
    align-items: center;
    padding: 0.1rem 0.4rem;
    border: 1px solid #a8873c;
    border-radius: 6px;
    background: #3d3116;
  }

  .hidden {
    border-style: dashed;
    background: none;
  }

  .none {
    flex: 1;
    color: var(--text-muted);
    line-height: 1.15;
  }
</style>
