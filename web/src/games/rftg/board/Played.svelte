<!-- @component A seat's action cards this round, and whether it is choosing or has laid a card face down. -->
<script lang="ts">
  import { list, t } from "../../../shared/i18n.svelte";
  import CardBack from "../cards/CardBack.svelte";
  import { ACTION_PHASES, NUMERALS } from "../cards/phases";
  import { getPlay } from "../play.svelte";
  import { playerAt } from "../view";
  import { VARIANTS } from "./strip";

  let { seat }: { seat: number } = $props();
  const play = getPlay();

  const player = $derived(playerAt(play.view, seat));
  const actions = $derived(player.actions);
  const label = $derived(t("rftg-played", { actions: list(actions.map((it) => t(`rftg-action-${it}`))) }));
  const choosing = $derived(!play.session.behind && play.session.table.waiting_for.includes(seat));
</script>

<div class="played" data-anchor="actions:{seat}">
  {#if choosing}
    <span class="choosing" role="img" aria-label={t("rftg-choosing")} title={t("rftg-choosing")}>
      <i></i><i></i><i></i>
    </span>
  {:else if player.ready}
    <span class="ready" role="img" aria-label={t("rftg-ready")} title={t("rftg-ready")}><CardBack /></span>
  {/if}
  {#if actions.length}
    <span role="img" aria-label={label} title={label}>
      {#each actions as action, at (at)}
        {const phase = $derived(ACTION_PHASES[action])}
        <b style:--phase="var(--phase-{phase})">{NUMERALS[phase]} {VARIANTS[action]}</b>
      {/each}
    </span>
  {/if}
</div>

<style>
  .played,
  span {
    display: flex;
    gap: 3px;
    align-items: center;
  }

  .played {
    grid-area: played;
    gap: 0.35rem;
    min-width: 1rem;
    min-height: 1rem;
  }

  b {
    min-width: 1.6rem;
    padding: 0 0.35rem;
    border: 1px solid var(--phase);
    border-radius: 5px;
    background: var(--phase);
    color: var(--ink);
    font-size: 0.82rem;
    font-stretch: 85%;
    line-height: 1.45;
    text-align: center;
    white-space: nowrap;
  }

  .ready {
    width: 17px;
    border-radius: 2px;
    box-shadow: 0 0 0 1px var(--text-muted);
    rotate: 6deg;
  }

  .choosing {
    height: 1rem;
  }

  i {
    width: 4px;
    height: 4px;
    border-radius: 50%;
    background: var(--accent);
    animation: think 0.7s infinite alternate;

    &:nth-child(2) {
      animation-delay: 0.2s;
    }

    &:nth-child(3) {
      animation-delay: 0.4s;
    }
  }

  @keyframes think {
    to {
      opacity: 0.2;
    }
  }
</style>
