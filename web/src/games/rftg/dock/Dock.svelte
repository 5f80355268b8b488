<!-- @component The viewer's end of the table: what is on offer, the hand and the prompt. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import { actionCards, cardsIn, inTableau } from "../pieces";
  import { getPlay, type Spot } from "../play.svelte";
  import Actions from "./Actions.svelte";
  import Ask from "./Ask.svelte";
  import Choices from "./Choices.svelte";
  import Rack from "./Rack.svelte";

  let { onresults }: { onresults: () => void } = $props();
  const play = getPlay();

  const me = $derived(play.view.me);
  const hand = $derived(cardsIn("hand", play.view, play.session.catalogue));
  const explored = $derived(cardsIn("explored", play.view, play.session.catalogue));
  const choosingActions = $derived(play.asksFor("action") || (play.view.stage === "actions" && !!me?.choice));
  const choices = $derived(play.decision?.choices ?? []);
  const abreast = $derived(
    hand.length + explored.length + (choosingActions ? actionCards(play.view).length * 0.9 : 0),
  );

  /** The cards that the prompt is about, which a tap would pick rather than open. */
  const readable = $derived.by((): Spot[] => {
    if (!me) return [];
    const { seat } = me;
    if (play.asksFor("tableau") || play.asksFor("good")) {
      return (play.view.players[seat]?.tableau ?? []).map((id) => ({
        id,
        seat,
        key: inTableau(id),
        placed: true,
      }));
    }
    return [...explored, ...hand].map(({ id, key }) => ({ id, seat, key }));
  });

  function read(): void {
    const key = play.picks?.at(-1) ?? readable.find((spot) => play.canPick(spot.key))?.key;
    play.read(
      readable,
      Math.max(
        0,
        readable.findIndex((spot) => spot.key === key),
      ),
    );
  }
</script>

<div class="dock">
  {#if me}
    <div class="racks" style:--abreast={Math.max(1, abreast)}>
      {#if choosingActions}<Actions />{/if}
      {#if choices.length}<Choices {choices} />{/if}
      {#if explored.length}<Rack zone="explored" cards={explored} seat={me.seat} />{/if}
      <Rack zone="hand" cards={hand} seat={me.seat} />
    </div>
  {/if}
  <div class="bar">
    <Ask {onresults} />
    {#if readable.length}
      <button class="button round read" aria-label={t("rftg-read")} title={t("rftg-read")} onclick={read}>
        <Icon name="info" size={22} />
      </button>
    {/if}
  </div>
</div>

<style>
  .dock {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .racks {
    --tallest: clamp(80px, 14.4dvh, 170px);
    --card: clamp(min(97px, var(--tallest)), (100vw - 6rem) / var(--abreast) - 8px, var(--tallest));
    --lift: 10px;
    display: flex;
    gap: 1.5rem;
    align-items: center;
    justify-content: center;
    height: calc(var(--tallest) * 1.4 + 2.1rem);
    padding-bottom: 0.4rem;
    margin-top: calc(-1 * var(--gap));
  }

  .bar {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    justify-self: center;
    width: min(100%, 68rem);
  }

  @media (width >= 1000px) {
    .bar {
      display: grid;
      grid-template-columns: var(--target) minmax(0, 1fr) var(--target);
    }

    .bar > :global(:first-child) {
      grid-column: 2;
    }
  }

  @media (width < 1000px) {
    .dock {
      margin: calc(-1 * var(--gap)) -0.4rem 0;
      padding: 0 0.4rem;
      border-top: 1px solid var(--line);
      background: linear-gradient(var(--surface), transparent);
      box-shadow: 0 -10px 16px rgb(0 0 0 / 0.45);
    }

    .racks {
      --lift: 4px;
      container-type: inline-size;
      flex-direction: column;
      gap: 0;
      align-items: stretch;
      height: auto;
      margin: 0;
      padding: 0;
    }

    .racks > :global(*) {
      flex-shrink: 0;
    }

    .bar {
      position: relative;
      container-type: inline-size;
    }

    /* Where the prompt bar stacks, inside its border, the button takes the corner beside the sentence. */
    @container (width <= 682px) {
      .bar > :global(:first-child) {
        --corner: 2.4rem;
      }

      .read {
        position: absolute;
        top: 0.25rem;
        right: 0.2rem;
        border-color: transparent;
        background: none;
      }
    }
  }

  /* A short phone: the racks scroll, so that some of the tableau stays in sight. */
  @media (width < 640px) and (height < 760px) {
    .racks {
      justify-content: start;
      max-height: 43dvh;
      margin-inline: -0.4rem;
      padding-inline: 0.4rem;
      overflow: hidden auto;
    }
  }

  /* A phone on its side: the dock is the right half of the table. */
  @media (640px <= width < 1000px) and (height < 560px) {
    .dock {
      grid-area: 1 / 2 / span 2;
      grid-template-rows: minmax(0, 1fr) auto;
      margin: 0;
      padding: 0;
      border: 0;
      background: none;
      box-shadow: none;
    }

    .racks {
      justify-content: safe end;
      padding: 0 0.4rem;
      overflow: hidden auto;
    }
  }
</style>
