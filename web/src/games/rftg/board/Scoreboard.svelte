<!-- @component Every seat in a line, for a phone, where the tableaus scroll. A tap goes to that tableau. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import { getPlay } from "../play.svelte";
  import { playerAt } from "../view";
  import Counter from "../../../shell/Counter.svelte";
  import { withStandIn } from "../../../shell/names";
  import SeatName from "../../../shell/SeatName.svelte";

  let { onshow }: { onshow: (seat: number) => void } = $props();
  const play = getPlay();
</script>

<nav aria-label={t("rftg-players")}>
  {#each play.seats as seat (seat)}
    {const { score, tableau } = $derived(playerAt(play.view, seat))}
    {const name = $derived(withStandIn(play.session.table, seat, play.session.nameOf(seat)))}
    <button
      class="bare"
      style:--seat="var(--seat-{seat})"
      data-anchor="summary:{seat}"
      onclick={() => onshow(seat)}
    >
      <span class="visually-hidden">
        {t("rftg-summary", { name, vp: score.total, count: tableau.length })}
      </span>
      <span class="name" aria-hidden="true"><SeatName session={play.session} {seat} /></span>
      <span class="figures" aria-hidden="true">
        <b><Icon name="vp" size="1em" /><Counter value={score.total} /></b>
        <span><Icon name="tableau" size="0.9em" />{tableau.length}</span>
      </span>
    </button>
  {/each}
</nav>

<style>
  nav {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.25rem;
  }

  button {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    min-height: var(--target);
    padding: 0 0.4rem;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--seat) 14%, var(--surface));
    line-height: 1.2;
  }

  .name {
    font-size: 0.82rem;
    font-stretch: 88%;
  }

  .figures,
  .figures > * {
    display: flex;
    gap: 0.2rem;
    align-items: center;
  }

  .figures {
    gap: 0.6rem;
    color: var(--text-muted);
    font-size: 0.9rem;
  }

  b {
    color: var(--gold);
  }
</style>
