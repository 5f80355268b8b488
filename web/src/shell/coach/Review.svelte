<!-- @component The chances of winning through a finished game, and the decisions that cost its reader most. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { api, insist } from "../../api/http";
  import { sleep } from "../../api/retry";
  import type { Review } from "../../api/types";
  import { language, t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import type { Session } from "../game";
  import { follow, replayPath } from "../router.svelte";
  import { explain } from "../words";
  import ChanceChart from "./ChanceChart.svelte";
  import Move from "./Move.svelte";
  import type { CoachedSeat } from "./seat.svelte";
  import { named, points } from "./words";

  const POLL = 1000;

  let { session, coach }: { session: Session; coach: CoachedSeat } = $props();

  const id = $props.id();
  let review = $state.raw<Review>();
  let failure = $state.raw<unknown>();
  let asks = $state(0);
  const finished = $derived(review !== undefined && review.done === review.total);
  const begun = $derived(asks > 0 || (review !== undefined && review.total !== null));

  /** It costs the server real work, so it begins only on request. One that has begun goes on. */
  async function watch(tongue: string, asked: boolean, signal: AbortSignal): Promise<void> {
    const [table, token] = [session.table.id, coach.token];
    for (let work = asked; !signal.aborted; work = true) {
      const answer = await insist(() => api.review(table, token, tongue, work), signal);
      if (signal.aborted) return;
      review = answer;
      if (answer.done === answer.total || (!work && answer.total === null)) return;
      await sleep(POLL);
    }
  }

  $effect(() => {
    const [tongue, asked, leaving] = [language.current, asks > 0, new AbortController()];
    failure = undefined;
    untrack(() => watch(tongue, asked, leaving.signal)).catch((error) => {
      if (!leaving.signal.aborted) failure = error;
    });
    return () => leaving.abort();
  });
</script>

<section aria-labelledby={id}>
  <header>
    <div>
      <h3 {id}><Icon name="bulb" />{t("coach-review")}</h3>
      <p role="status">
        {#if failure}{explain(failure)}
        {:else if finished}{t("coach-reviewed", { count: review?.weighed ?? 0 })}
        {:else}{t(begun ? "coach-reviewing" : "coach-review-help")}{/if}
      </p>
    </div>
    {#if failure || !begun}
      <button class="button" onclick={() => asks++}>{t(begun ? "coach-again" : "coach-review-start")}</button>
    {/if}
  </header>
  {#if begun && !finished && !failure}
    <div class="progress">
      {#if review?.total}
        <progress aria-labelledby={id} value={review.done} max={review.total}></progress>
        <p>{t("coach-progress", { done: review.done, total: review.total })}</p>
      {:else}
        <progress aria-labelledby={id}></progress>
      {/if}
    </div>
  {/if}
  {#if review?.chances.length}<ChanceChart {session} {review} {finished} />{/if}
  {#if review && finished && review.weighed}
    <h4>{t("coach-slips", { count: review.slips.length })}</h4>
    <ol>
      {#each review.slips as { cursor, round, question, played, better, cost, after }, rank (rank)}
        <li>
          <div class="when">
            <span class="rank" aria-hidden="true">{rank + 1}</span>
            <div>
              <strong>{t("coach-cost", { round, points: points(cost) })}</strong>
              {#if after?.length}<p>{t("coach-after", { steps: named(after.join(" · "), session) })}</p>{/if}
              <p>{named(question, session)}</p>
            </div>
          </div>
          <a class="button" href={replayPath(session.table.id, cursor, session.seat)} onclick={follow}>
            <Icon name="history" />{t("coach-open")}
          </a>
          <div class="played"><Move {session} move={played} other={better} label={t("coach-played")} /></div>
          <div class="better"><Move {session} move={better} other={played} label={t("coach-better")} /></div>
        </li>
      {/each}
    </ol>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
    padding: 0.8rem 1rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem 1rem;
    align-items: center;

    > div {
      flex: 1 1 16rem;
    }
  }

  h3,
  .when,
  .progress {
    display: flex;
    gap: 0.6rem;
    align-items: center;
  }

  h3 {
    font-size: 1.1rem;
  }

  h4 {
    margin: 0;
    font-weight: 600;
  }

  p {
    margin: 0;
    color: var(--text-muted);
    font-size: 0.9rem;
    line-height: 1.3;
  }

  progress {
    flex: 1;
    min-width: 0;
    accent-color: var(--gold);
  }

  ol {
    display: grid;
    gap: 0.8rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.5rem;
    padding-top: 0.8rem;
    border-top: 1px solid var(--line);

    > * {
      grid-column: span 2;
    }
  }

  .when {
    grid-column: span 3;
  }

  a {
    grid-column: span 1;
    align-self: center;
    padding: 0 0.5em;
  }

  .rank {
    flex: none;
    width: 1.6rem;
    border-radius: 50%;
    background: var(--danger);
    color: var(--ink);
    font-weight: 700;
    line-height: 1.6rem;
    text-align: center;
  }

  .played,
  .better {
    padding: 0.5rem 0.7rem 0.55rem 0.8rem;
    border-radius: var(--radius);
    background: var(--surface-raised);
    box-shadow: inset 3px 0 var(--danger);
  }

  .better {
    box-shadow: inset 3px 0 var(--success);
  }

  @media (max-width: 700px) {
    section {
      padding-inline: 0.7rem;
    }

    li > *,
    .when,
    a {
      grid-column: 1 / -1;
    }

    a {
      order: 1;
    }
  }
</style>
