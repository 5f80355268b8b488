<!-- @component The goals in play with every seat's standing, and what the viewer knows of the others. -->
<script lang="ts">
  import { list } from "../../../shared/i18n.svelte";
  import SeatName from "../../../shell/SeatName.svelte";
  import { getPlay } from "../play.svelte";
  import { say } from "../telling";
  import GoalFace from "../tiles/GoalFace.svelte";
  import { playerAt, type GoalId } from "../view";

  const play = getPlay();
  const { goals, goal_holder: holder, goal_stack: stack, me } = $derived(play.view);
  const standing = (seat: number, goal: GoalId) =>
    playerAt(play.view, seat).score.goals[goal] ?? { count: 0, vp: 0 };
  const known = $derived(
    me?.goal_stack.flatMap((goal, at) => (goal ? [`${say(`goal-${goal}`)} (${at + 1})`] : [])) ?? [],
  );
  const others = $derived(
    (Object.keys(play.session.catalogue.goals) as GoalId[]).filter(
      (it) => !goals.includes(it) && it !== me?.hidden_goal,
    ),
  );
</script>

<p>{say("rules-chart_goals")}</p>
{#each goals as goal (goal)}
  <div class="pair">
    <GoalFace {goal} count={me ? standing(me.seat, goal).count : undefined} />
    <ul>
      {#each play.seats as seat (seat)}
        <li>
          <SeatName session={play.session} {seat} /><span>{say("goal-standing", standing(seat, goal))}</span>
        </li>
      {/each}
    </ul>
  </div>
{/each}
{#if me?.hidden_goal}
  <div class="pair">
    <GoalFace goal={me.hidden_goal} count={me.goal_scores[me.hidden_goal]?.count} />
    <span>{say("goal-your-secret")}</span>
  </div>
{:else if holder !== null}
  <p>{say("goal-their-secret", { name: play.session.nameOf(holder) })}</p>
{/if}
<p>
  {say("goal-stack", { count: stack })}
  {#if known.length}{say("goal-stack-known", { goals: list(known) })}{/if}
</p>
{#if others.length}
  <details>
    <summary>{say("goals-others")}</summary>
    <div class="pair">
      {#each others as goal (goal)}<GoalFace {goal} />{/each}
    </div>
  </details>
{/if}

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
    gap: 0.5rem 1rem;
    margin-bottom: 0.8rem;
  }

  ul {
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    gap: 1rem;
    justify-content: space-between;
  }

  li > span:last-child {
    flex: none;
  }

  summary {
    line-height: var(--target);
    cursor: pointer;
  }
</style>
