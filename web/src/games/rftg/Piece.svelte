<!-- @component A card on the table: picked if it is on offer, and otherwise opened large. -->
<script lang="ts">
  import { t } from "../../shared/i18n.svelte";
  import CardFace from "./cards/CardFace.svelte";
  import { describeCard } from "./cards/help";
  import type { Good } from "./cards/types";
  import { looking } from "../../shared/looking";
  import { getPlay, type Spot } from "./play.svelte";
  import { pieceOf } from "./telling";
  import Tick from "../../shared/Tick.svelte";

  interface Props {
    row: Spot[];
    at: number;
    anchor: string;
    good?: Good;
    /** Shown when the prompt has no tag for this card. */
    note?: string;
    fresh?: boolean;
    /** It is the viewer's face-down choice. */
    committed?: boolean;
    /** What a 6-cost development under the pointer scores for it. */
    earns?: number;
    /** Takes the click when the card itself is not on offer. */
    standIn?: string;
  }

  let { row, at, anchor, good, note, fresh = false, committed = false, earns, standIn }: Props = $props();
  const play = getPlay();

  const spot = $derived(row[at] as Spot);
  const card = $derived(play.card(spot.id));
  const offer = $derived(play.offer(spot.key));
  const pickable = $derived(play.canPick(spot.key));
  const chosen = $derived(committed || offer?.state === "chosen" || offer?.state === "fixed");
  const tag = $derived(offer?.tag ?? note);
  const lit = $derived(earns !== undefined || play.lit.includes(pieceOf(spot.seat, spot.id)));
  const remarks = $derived([
    tag && `${tag}.`,
    offer?.why,
    good && t("rftg-has-good", { good: t(`rftg-good-${good}`) }),
    fresh && `${t("rftg-new")}.`,
  ]);

  function onclick(event: MouseEvent): void {
    const key = pickable ? spot.key : standIn;
    if (play.canPick(key)) play.click(key, event);
    else play.read(row, at);
  }
</script>

<div class={["piece", { "chosen-piece": chosen, placed: spot.placed }]} data-anchor={anchor} data-card>
  <button
    class={[
      "bare face",
      {
        choosable: offer?.state === "open",
        chosen,
        dimmed: offer?.state === "barred" && !standIn && !lit,
        lit,
      },
    ]}
    data-offer={offer?.state}
    aria-describedby="about-{anchor}"
    aria-pressed={pickable || chosen ? chosen : undefined}
    aria-keyshortcuts="I"
    tabindex={pickable || at === 0 ? 0 : -1}
    {onclick}
    {@attach looking({
      peek: (beside) => (play.peek = beside && { spot, beside }),
      open: () => play.read(row, at),
    })}
  >
    <span class="visually-hidden">{card.name}</span>
    <CardFace {card} good={good !== undefined} points={play.pointsOf(spot)} />
  </button>
  <span id="about-{anchor}" hidden>
    {remarks.filter(Boolean).join(" ")}
    {describeCard(card, play.session.catalogue)}
  </span>
  <div class="marks" aria-hidden="true">
    {#if chosen}<Tick />{/if}
    {#if fresh && !chosen}<span class="fresh">{t("rftg-new")}</span>{/if}
    {#if earns !== undefined}
      <span class="tag gold">+{t("rftg-reward", { vp: earns, cards: 0 })}</span>
    {:else if tag}
      <span class={["tag", { quiet: !offer?.tag, gold: chosen }]}>{tag}</span>
    {/if}
  </div>
</div>

<style>
  .piece {
    position: relative;
    width: var(--card);
    transition: translate var(--quick);
  }

  .piece:has(:focus-visible) {
    z-index: 2;
  }

  .chosen-piece:not(.placed) {
    translate: 0 calc(-1 * var(--lift, 0px));
  }

  .face {
    display: block;
    width: 100%;
    border-radius: 7% / 5%;
    transition:
      box-shadow var(--quick),
      filter var(--quick);
    -webkit-touch-callout: none;

    &:not(.choosable, .chosen) {
      box-shadow: 0 2px 8px rgb(0 0 0 / 0.6);
    }

    &.face.lit {
      box-shadow:
        0 0 0 3px #fff,
        0 0 20px 4px rgb(255 255 255 / 0.6);
    }
  }

  .marks {
    position: absolute;
    inset: 0 auto 0 0;
    width: var(--in-sight, 100%);
    pointer-events: none;
  }

  .marks span {
    position: absolute;
    z-index: 1;
    border-radius: 1em;
    color: var(--ink);
    font-weight: 700;
    white-space: nowrap;
    box-shadow: 0 1px 5px #000;
  }

  /* A tab in the gap above the card, whose top edge is full of its cost, VP and name. */
  .fresh {
    top: -8px;
    right: 0.15rem;
    padding: 0 0.45em 1px;
    background: var(--success);
    font-size: 11px;
    line-height: 9px;
  }

  .placed .tag {
    bottom: -0.6rem;
  }

  .tag {
    bottom: -0.85rem;
    left: 50%;
    padding: 0.05em 0.55em;
    background: var(--accent);
    font-size: clamp(0.72rem, var(--card) / 8, 0.88rem);
    font-stretch: 85%;
    line-height: 1.3;
    translate: -50%;

    &.quiet {
      outline: 1px solid var(--line-strong);
      background: var(--surface-raised);
      color: var(--text);
      font-weight: 500;
    }

    &.gold {
      background: var(--gold);
      color: var(--ink);
    }
  }
</style>
