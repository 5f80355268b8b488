<!-- @component The hand, or the explored cards. On a narrow screen it spreads out while it is being asked for. -->
<script lang="ts">
  import { flip, type AnimationConfig } from "svelte/animate";
  import { t } from "../../../shared/i18n.svelte";
  import { priceTag, withDevelopBonus } from "../decisions/placing";
  import { arrowKeys } from "../../../shared/looking";
  import Piece from "../Piece.svelte";
  import { idOf, isAmong, type Held } from "../pieces";
  import { getPlay } from "../play.svelte";

  let { zone, cards, seat }: { zone: "hand" | "explored"; cards: Held[]; seat: number } = $props();
  const play = getPlay();

  const row = $derived(cards.map(({ id, key }) => ({ id, key, seat })));
  const me = $derived(play.view.me);
  const inHand = $derived(zone === "hand");
  const planning = $derived(inHand && play.view.stage === "actions");
  // A phone has room for the goods or for the hand, and Consume is about the goods.
  const folded = $derived(
    play.phone.current && !play.asksFor(zone) && (play.asksFor("power") || play.asksFor("good")),
  );
  const perRow = $derived(cards.length <= 5 ? cards.length : Math.min(6, Math.ceil(cards.length / 2)));
  /** The action cards ticked, face down or just turned up. */
  const planned = $derived([
    ...(play.picks?.map(idOf) ?? []),
    ...(me?.choice ?? []),
    ...(play.view.players[seat]?.actions ?? []),
  ]);

  function plannedPrice(id: string): string | undefined {
    const quote = me?.quotes[id];
    const cheaper = quote && planned.includes("develop") && play.card(id).type === "development";
    return priceTag(cheaper ? withDevelopBonus(quote, cards.length - 1) : quote);
  }

  /** A folded rack's cards have no size, which `flip` would divide by. */
  function slide(node: Element, ends: { from: DOMRect; to: DOMRect }): AnimationConfig {
    if (!ends.from.width || !ends.to.width) return { duration: 0 };
    return flip(node, ends, { duration: 200 * play.session.pace });
  }
</script>

<section
  class={[zone, { spread: play.asksFor(zone), folded, planning }]}
  aria-labelledby="rack-{zone}"
  data-anchor="rack:{zone}"
>
  <h2 id="rack-{zone}">{t(`rftg-rack-${zone}`, { count: cards.length })}</h2>
  <ul style:--count={cards.length} style:--per-row={perRow} data-scroller {@attach arrowKeys}>
    {#each cards as held, at (held.key)}
      <li animate:slide>
        <Piece
          {row}
          {at}
          anchor={held.key}
          note={planning ? plannedPrice(held.id) : undefined}
          fresh={inHand && isAmong(held, play.recent[seat]?.drawn ?? [])}
          committed={inHand && isAmong(held, me?.choice ?? [])}
        />
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    min-width: 0;
  }

  h2 {
    flex: none;
    color: var(--text-muted);
    font-size: 0.72rem;
    font-weight: 500;
    letter-spacing: 0.1em;
    text-transform: uppercase;
    white-space: nowrap;
  }

  .explored h2 {
    color: var(--phase-explore);
  }

  ul {
    display: flex;
    min-width: 0;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  @media (width >= 1000px) {
    h2 {
      writing-mode: vertical-rl;
      rotate: 180deg;
    }

    /* The rack that is asked for gives way least. A factor below 1 would leave it wider than the screen. */
    section:not(.spread) {
      flex-shrink: 1.8;
    }

    /* Places narrower than their cards make a fan, which leaves each cost and power in sight. */
    li {
      --in-sight: min(100%, 100cqw);
      container-type: inline-size;
      width: calc(var(--card) + 8px);
      min-width: 0;

      &:last-child {
        flex: none;
        width: var(--card);
      }
    }
  }

  @media (width < 1000px) {
    section {
      display: block;
      padding-top: 0.3rem;
    }

    ul {
      --card: clamp(60px, 8dvh, 78px);
      gap: 6px;
      justify-content: safe center;
      margin-inline: -0.4rem;
      padding: 0.5rem 0.4rem 0.95rem;
      overflow: auto hidden;
      scrollbar-width: thin;

      &:not(:has(li)) {
        padding: 0.2rem;
      }
    }

    /* Its tick must clear the tags of the row above. */
    li:has(:global(.chosen)) {
      z-index: 2;
    }

    .folded {
      display: none;
    }

    .spread ul {
      --card: max(
        min((100cqw - 2px) / var(--per-row) - 6px, 9.4dvh, 80px),
        min((100cqw - 2px) / var(--count) - 6px, 12.5dvh, 120px),
        50px
      );
      flex-wrap: wrap;
      row-gap: 0.6rem;
      max-height: max(37dvh, 12rem);
      padding-top: 0.8rem;
      overflow: hidden auto;

      &:has(:global(.tag)) {
        row-gap: 1.1rem;
      }
    }
  }

  /* A phone on its side needs this line for the action cards. */
  @media (640px <= width < 1000px) and (height < 560px) {
    .planning {
      padding-top: 0;

      & h2 {
        display: none;
      }
    }
  }
</style>
