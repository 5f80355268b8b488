<!-- @component A glance at the card under the pointer or the focus: its powers in words, and why it is dimmed. -->
<script lang="ts">
  import Glance from "../../../shared/Glance.svelte";
  import { t } from "../../../shared/i18n.svelte";
  import CardFace from "../cards/CardFace.svelte";
  import { clausesOverlap } from "../cards/clauses";
  import { describeClause, describeKind, describePower } from "../cards/help";
  import { NUMERALS, powersOf } from "../cards/phases";
  import { getPlay } from "../play.svelte";

  const MARGIN = 12;
  const play = getPlay();

  /** Above a card of the hand, and clear of the whole tableau for a placed one, whose neighbours may light up. */
  function place(width: number, height: number): { x: number; y: number } {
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
  }
</script>

{#if play.peek}
  {const { spot } = $derived(play.peek)}
  {const card = $derived(play.card(spot.id))}
  <Glance
    title={card.name}
    subtitle={describeKind(card)}
    why={play.offer(spot.key)?.why}
    {place}
    onclose={() => (play.peek = null)}
    onopen={() => play.read([spot], 0)}
  >
    {#snippet face()}<CardFace {card} points={play.pointsOf(spot)} />{/snippet}
    {#each powersOf(card) as { phase, power }, at (at)}
      <p><b style:color="var(--phase-{phase})">{NUMERALS[phase]}</b>{describePower(phase, power)}</p>
    {/each}
    {#each card.scoring as clause, at (at)}
      <p><b>?</b>{describeClause(clause, play.session.catalogue)}</p>
    {/each}
    {#if clausesOverlap(card, play.session.catalogue)}<p>{t("rftg-help-first-clause")}</p>{/if}
  </Glance>
{/if}

<style>
  p {
    display: flex;
    margin: 0;
  }

  b {
    flex: 0 0 1.5rem;
    color: var(--gold);
  }
</style>
