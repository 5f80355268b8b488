<!-- @component The viewer's action cards, promissory notes and secret objectives. Those that can be played come first. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import { arrowKeys } from "../../../shared/looking";
  import Chip from "../cards/Chip.svelte";
  import Sign from "../cards/Sign.svelte";
  import type { Play } from "../play.svelte";
  import { handOf } from "./holdings";

  let { play }: { play: Play } = $props();
  const glows = (id: string) => Number(play.cards?.glowing.includes(id) ?? false);
  const cards = $derived(handOf(play.you, play.seat).sort((a, b) => glows(b) - glows(a)));
  const copies = (ids: readonly string[], id: string) => ids.filter((it) => it === id).length;
</script>

{#if play.you}
  <div class="hand" role="group" aria-label={t("ti4-panel-hand")} data-hand {@attach arrowKeys}>
    <button
      class="button all"
      aria-label="{t('ti4-panel-hand')}: {cards.length}"
      title={t("ti4-panel-hand")}
      onclick={() => play.look("hand")}
    >
      <Sign name="action_cards" />{cards.length}
    </button>
    {#each cards as id, at (at)}
      {const progress = $derived(play.you.secret_objectives[id])}
      <Chip
        {play}
        {id}
        option={undefined}
        chosen={copies(cards.slice(0, at), id) < copies(play.cards?.chosen ?? [], id)}
      >
        {#if progress}<small>{progress.join("/")}</small>{/if}
      </Chip>
    {/each}
  </div>
{/if}

<style>
  .hand {
    display: flex;
    flex: 1;
    gap: 0.35rem;
    min-width: 0;
    /* Room for a card's glow, which scrolling would clip. */
    margin: -4px;
    padding: 4px;
    overflow-x: auto;

    scrollbar-width: thin;

    > :global(*) {
      flex: none;
    }
  }

  .all {
    gap: 0.25em;
    padding: 0 0.5em;
  }

  /* Room is short here, and pointing at a card gives its English name. */
  .hand :global([lang="en"]) {
    display: none;
  }

  .hand > :global([data-card]) {
    gap: 0.3em;
    max-width: 8.5rem;
    padding-inline: 0.5em;
    font-size: 0.82rem;
    font-stretch: 85%;
  }

  @media (width >= 1250px) {
    .hand {
      --target: 30px;
      flex-wrap: wrap;
      gap: 0.3rem;
      margin: 0;
      border-top: 1px solid var(--line);
      padding-top: 0.5rem;

      > :global([data-card]) {
        flex: auto;
        max-width: none;
      }
    }
  }

  small {
    color: var(--text-muted);
  }
</style>
