<!-- @component A glance at the card under the pointer or the focus: its powers in words, and why it is dimmed. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import CardFace from "../cards/CardFace.svelte";
  import { clausesOverlap } from "../cards/clauses";
  import { describeClause, describeKind, describePower } from "../cards/help";
  import { NUMERALS, powersOf } from "../cards/phases";
  import { asksToOpen } from "../../../shared/looking";
  import { getPlay } from "../play.svelte";

  const MARGIN = 12;
  const play = getPlay();
  let width = $state(0);
  let height = $state(0);

  const within = (at: number, size: number, room: number) =>
    Math.max(MARGIN, Math.min(at, room - size - MARGIN));

  /** Above a card of the hand, and clear of the whole tableau for a placed one, whose neighbours may light up. */
  const corner = $derived.by(() => {
    if (!play.peek) return { x: 0, y: 0 };
    const { beside, spot } = play.peek;
    if (!spot.placed)
      return { x: beside.left + (beside.width - width) / 2, y: beside.top - height - 2 * MARGIN };
    const seat =
      document.querySelector(`[data-anchor="seat:${spot.seat}"]`)?.getBoundingClientRect() ?? beside;
    const x = [seat.right, seat.left - width, beside.right + MARGIN, beside.left - width - MARGIN].find(
      (left) => left >= MARGIN && left + width <= innerWidth - MARGIN,
    );
    return x === undefined
      ? { x: 0, y: beside.bottom + MARGIN }
      : { x, y: beside.top + (beside.height - height) / 2 };
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === "Escape") play.peek = null;
    else if (play.peek && asksToOpen(event)) play.read([play.peek.spot], 0);
  }
</script>

<svelte:window {onkeydown} />

{#if play.peek}
  {const card = $derived(play.card(play.peek.spot.id))}
  {const why = $derived(play.offer(play.peek.spot.key)?.why)}
  <!-- The card's own description tells a screen reader all of this. -->
  <div
    class="peek"
    aria-hidden="true"
    style:left="{within(corner.x, width, innerWidth)}px"
    style:top="{within(corner.y, height, innerHeight)}px"
    bind:offsetWidth={width}
    bind:offsetHeight={height}
  >
    <CardFace {card} points={play.pointsOf(play.peek.spot)} />
    <div class="words">
      <h3>{card.name}</h3>
      <small>{describeKind(card)}</small>
      {#if why}<p class="why">{why}</p>{/if}
      {#each powersOf(card) as { phase, power }, at (at)}
        <p><b style:color="var(--phase-{phase})">{NUMERALS[phase]}</b>{describePower(phase, power)}</p>
      {/each}
      {#each card.scoring as clause, at (at)}
        <p><b>?</b>{describeClause(clause, play.session.catalogue)}</p>
      {/each}
      {#if clausesOverlap(card, play.session.catalogue)}<p>{t("rftg-help-first-clause")}</p>{/if}
      <small class="hint">{t("rftg-peek-hint")}</small>
    </div>
  </div>
{/if}

<style>
  .peek {
    position: fixed;
    z-index: 20;
    display: grid;
    grid-template-columns: 10.5rem 1fr;
    gap: 0.8rem;
    width: min(28rem, 100vw - 24px);
    padding: 0.7rem;
    border: 1px solid var(--line-strong);
    border-radius: 14px;
    background: var(--surface);
    font-size: 0.875rem;
    line-height: 1.25;
    box-shadow: var(--shadow);
    pointer-events: none;
    animation: appear var(--quick);
  }

  .words {
    display: flex;
    flex-direction: column;
    gap: 0.35rem;
  }

  h3 {
    font-size: 1.05rem;
  }

  p {
    display: flex;
    margin: 0;
  }

  b {
    flex: 0 0 1.5rem;
    color: var(--gold);
  }

  small {
    color: var(--text-muted);
    font-size: 0.8rem;
  }

  .why {
    padding: 0.3rem 0.5rem;
    border-radius: 6px;
    background: rgb(255 138 138 / 0.14);
    color: var(--danger);
    font-weight: 600;
  }

  .hint {
    margin-top: auto;
    font-size: 0.72rem;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
