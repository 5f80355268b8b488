<!-- @component The winners, the race and the game's own breakdown, with a rematch. -->
<script lang="ts">
  import Dialog from "../shared/Dialog.svelte";
  import { list, t } from "../shared/i18n.svelte";
  import Icon from "../shared/Icon.svelte";
  import SeatMark from "../shared/SeatMark.svelte";
  import ReviewPlace from "./coach/ReviewPlace.svelte";
  import type { EndScreenProps, Result } from "./game";
  import RaceChart from "./RaceChart.svelte";
  import { standings } from "./rounds";
  import { follow, replayPath } from "./router.svelte";

  let { session, open, onclose, reason, breakdown }: EndScreenProps = $props();

  const names = $derived(session.table.seats.map((_, seat) => session.nameOf(seat)));

  // The game knows only its own endings, so it is not asked about the table's.
  const why = $derived.by(() => {
    const ending = session.result?.endings.find((it) => it === "resigned" || it === "abandoned");
    if (ending) return t(`end-${ending}`);
    return session.table.resigned.length ? t("end-despite-resigning") : reason;
  });

  function headline({ winners }: Result): string {
    if (!winners.length) return t("end-no-winner");
    if (winners.length === 1 && winners[0] === session.seat) return t("end-you-win");
    return t("end-winners", { names: list(winners.map(session.nameOf)), count: winners.length });
  }

  function ranking({ scores, winners }: Result) {
    return scores
      .map((score, seat) => ({ seat, score, won: winners.includes(seat) }))
      .sort((a, b) => Number(b.won) - Number(a.won) || b.score - a.score);
  }
</script>

{#if session.result}
  {const result = $derived(session.result)}
  {const rows = $derived(standings(session.log, result.scores))}
  <div class="end">
    <Dialog {open} {onclose} title={t("end-title")}>
      <div class="parts">
        <div class="verdict">
          <span class="cup"><Icon name={result.winners.length ? "trophy" : "flag"} size={34} /></span>
          <div>
            <h3>{headline(result)}</h3>
            {#if why}<p>{why}</p>{/if}
          </div>
        </div>
        <div class="race">
          <ol>
            {#each ranking(result) as { seat, score, won } (seat)}
              <li class={{ won }}>
                <SeatMark {seat} />
                <span class="name">{names[seat]}</span>
                {#if won}<Icon name="trophy" label={t("end-winner")} />{/if}
                {#if session.table.resigned.includes(seat)}<small>{t("end-seat-resigned")}</small>{/if}
                <strong>{t("end-points", { count: score })}</strong>
              </li>
            {/each}
          </ol>
          {#if rows.length > 1}<RaceChart {rows} {names} />{/if}
        </div>
        <ReviewPlace {session} />
        <div class="breakdown">{@render breakdown(result)}</div>
        <footer>
          <button class="button" onclick={onclose}>{t("end-back")}</button>
          <a class="button" href={replayPath(session.table.id, 0)} onclick={follow}>{t("end-replay")}</a>
          {#if session.seat !== null}
            <button class="button primary" disabled={session.busy} onclick={() => session.rematch()}>
              <Icon name={session.sequel ? "play" : "again"} />
              {t(session.sequel ?? (session.table.rematch ? "end-rematch-join" : "end-rematch"))}
            </button>
          {/if}
        </footer>
      </div>
    </Dialog>
  </div>
{/if}

<style>
  .end {
    --dialog-width: 56rem;
    display: contents;
  }

  .parts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.1rem;
  }

  .verdict {
    display: flex;
    gap: 1rem;
    align-items: center;
    padding: 0.9rem 1.1rem;
    border-radius: var(--radius-large);
    background:
      radial-gradient(60% 160% at 0% 50%, rgb(255 209 102 / 0.22), transparent), var(--surface-raised);
  }

  .cup {
    display: grid;
    flex: none;
    place-items: center;
    width: 3.6rem;
    height: 3.6rem;
    border-radius: 50%;
    background: linear-gradient(#ffe7a8, #f0b232);
    color: var(--ink);
    box-shadow: 0 0 24px rgb(255 209 102 / 0.45);
  }

  h3 {
    color: var(--gold);
    font-size: clamp(1.3rem, 4vw, 1.9rem);
    overflow-wrap: anywhere;
  }

  p {
    margin: 0.15rem 0 0;
    color: var(--text-muted);
  }

  .race {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 1rem 1.5rem;
    align-items: center;
  }

  ol {
    display: grid;
    gap: 0.4rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    padding: 0.6rem 0.9rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  .won {
    border-color: var(--gold);
    color: var(--gold);
  }

  .name {
    flex: 1;
    overflow-wrap: anywhere;
  }

  strong {
    white-space: nowrap;
  }

  footer {
    position: sticky;
    bottom: 0;
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
    justify-content: end;
    margin: 0 -1.25rem -1.25rem;
    padding: 0.75rem 1.25rem max(0.75rem, env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  @media (max-width: 600px) {
    footer .button {
      flex: auto;
    }
  }
</style>
