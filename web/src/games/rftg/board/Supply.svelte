<!-- @component The round, the VP pool, the deck and the discard pile. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import CardBack from "../cards/CardBack.svelte";
  import { getPlay } from "../play.svelte";
  import { CHIPS_PER_PLAYER, isLastRound } from "../view";
  import Counter from "../../../shell/Counter.svelte";

  const play = getPlay();
  const view = $derived(play.view);
  const total = $derived(CHIPS_PER_PLAYER * view.players.length);
  const pool = $derived(Math.max(0, view.pool));
  const poolLabel = $derived(t("rftg-pool", { count: pool, total }));
  const last = $derived(isLastRound(view) && view.stage !== "over");
</script>

{#snippet pile(name: "deck" | "discard")}
  {const label = $derived(t(`rftg-${name}`, { count: view[name] }))}
  <div class={["pile", name, { empty: !view[name] }]} role="img" aria-label={label} title={label}>
    <div class="cards" data-anchor={name}><CardBack /><CardBack /></div>
    <div class="figure"><b><Counter value={view[name]} /></b><small>{t(`rftg-${name}-short`)}</small></div>
  </div>
{/snippet}

<div class="supply">
  <div class={["figure round", { last }]}>
    <b>{last ? t("rftg-last-round") : view.round}</b> <small>{t("rftg-round-short")}</small>
  </div>
  <button class="bare pool" title={poolLabel} onclick={() => (play.topic = { about: "pool" })}>
    <span class="ring" style:--left={pool / total} data-anchor="pool"><Icon name="chips" size={16} /></span>
    <span class="figure"><b><Counter value={pool} /></b> <small>{t("rftg-pool-short")}</small></span>
  </button>
  {@render pile("deck")}
  {@render pile("discard")}
</div>

<style>
  .supply {
    display: flex;
    flex: 1;
    gap: clamp(0.3rem, 1.3vw, 1.2rem);
    align-items: center;
    justify-content: space-between;
    max-width: 28rem;
    margin-right: auto;
    padding: 0 0.4rem;
  }

  .pool,
  .pile {
    display: flex;
    gap: 0.4rem;
    align-items: center;
  }

  .figure {
    display: grid;
    line-height: 1.05;
  }

  b {
    font-size: 1.1rem;
  }

  small {
    color: var(--text-muted);
    font-size: 0.75rem;
    font-stretch: 82%;
    white-space: nowrap;
  }

  .round {
    text-align: center;
  }

  .last {
    padding: 0.2rem 0.4rem;
    border-radius: 8px;
    background: var(--gold);
    color: var(--ink);

    & b,
    & small {
      color: inherit;
      font-size: 0.8rem;
      font-stretch: 75%;
      font-weight: 700;
    }
  }

  .pool {
    min-height: var(--target);
    color: var(--gold);
  }

  .ring {
    display: grid;
    place-content: center;
    width: 32px;
    height: 32px;
    border-radius: 50%;
    background:
      radial-gradient(closest-side, var(--space) 72%, transparent 76%),
      conic-gradient(var(--gold) calc(var(--left) * 1turn), var(--line) 0);
  }

  .cards {
    display: grid;
    width: 22px;

    & > :global(*) {
      grid-area: 1 / 1;
    }
  }

  .deck .cards > :global(:first-child) {
    translate: 2px 2px;
  }

  /* The rulebook keeps the discard pile untidy, to tell it from the deck. */
  .discard .cards {
    rotate: 10deg;

    & > :global(:first-child) {
      rotate: -26deg;
    }
  }

  .empty .cards {
    opacity: 0.3;
  }

  @media (width < 385px) {
    .supply {
      min-width: 0;
      padding: 0;
    }

    .pool,
    .pile {
      gap: 0.25rem;
    }

    .cards {
      width: 14px;
    }

    .ring {
      width: 26px;
      height: 26px;
    }

    small {
      font-stretch: 70%;
    }
  }
</style>
