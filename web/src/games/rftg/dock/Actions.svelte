<!-- @component The action cards to choose from. A narrow screen gets tiles, so that all are in reach at once. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import ActionCard from "../cards/ActionCard.svelte";
  import Glyphs from "../../../shared/glyphs/Glyphs.svelte";
  import { BONUSES } from "../cards/spell";
  import { ACTION_PHASES, NUMERALS } from "../cards/phases";
  import { arrowKeys, looking } from "../../../shared/looking";
  import { actionCards, isAmong } from "../pieces";
  import { getPlay } from "../play.svelte";
  import Tick from "../../../shared/Tick.svelte";

  const play = getPlay();
  const cards = $derived(actionCards(play.view));
</script>

<div
  class="actions"
  role="group"
  aria-label={t("rftg-rack-actions")}
  style:--count={cards.length}
  style:--half={Math.ceil(cards.length / 2)}
  {@attach arrowKeys}
>
  {#each cards as held (held.key)}
    {const { key, id } = $derived(held)}
    {const state = $derived(play.offer(key)?.state)}
    {const chosen = $derived(state ? state !== "open" : isAmong(held, play.view.me?.choice ?? []))}
    {const phase = $derived(ACTION_PHASES[id])}
    <button
      class={["bare", { chosen, open: state === "open", dimmed: !state && !chosen }]}
      style:--phase="var(--phase-{phase})"
      aria-pressed={chosen}
      aria-keyshortcuts="I"
      data-action={id}
      data-offer={state}
      disabled={!play.canPick(key)}
      onclick={(event) => play.click(key, event)}
      {@attach looking({ open: () => (play.topic = { about: "action", action: id }) })}
    >
      <span class="visually-hidden">{t(`rftg-action-${id}`)}. {t(`rftg-action-${id}-bonus`)}</span>
      <span class="card" aria-hidden="true"><ActionCard action={id} /></span>
      <span class="tile" aria-hidden="true">
        <b>{NUMERALS[phase]}</b><Glyphs glyphs={BONUSES[id]} />
        <span>{t(`rftg-action-${id}`)}</span>
      </span>
      {#if chosen}<Tick />{/if}
    </button>
  {/each}
</div>

<style>
  .actions {
    display: flex;
    flex: none;
    gap: 8px;
  }

  button {
    position: relative;
    width: min(var(--card) * 0.92, 51vw / var(--count));
    border-radius: 7% / 5%;
    transition:
      translate var(--quick),
      box-shadow var(--quick);
    user-select: none;
    -webkit-touch-callout: none;

    &:disabled {
      cursor: default;
    }
  }

  .open {
    box-shadow: 0 0 12px color-mix(in srgb, var(--phase) 60%, transparent);

    &:hover {
      translate: 0 -3px;
    }
  }

  .chosen {
    translate: 0 calc(-1 * var(--lift));
  }

  .card {
    display: block;
  }

  .tile {
    display: none;
  }

  @media (width < 1000px) {
    .actions {
      flex-wrap: wrap;
      order: 1;
      gap: 6px;
      justify-content: center;
      padding-bottom: 0.5rem;
    }

    button {
      --lift: 0px;
      width: calc((100% + 6px) / var(--across, var(--half)) - 6.1px);
      border-radius: 8px;
    }

    .card {
      display: none;
    }

    .tile {
      --glyph: 1.1rem;
      display: grid;
      grid-template: 1.35rem 1fr / auto minmax(0, 1fr);
      place-items: center;
      height: 52px;
      overflow: hidden;
      border: 1px solid var(--phase);
      border-radius: inherit;
      background: color-mix(in srgb, var(--phase) 20%, var(--space));

      & b {
        place-self: stretch;
        min-width: 1.25rem;
        border-radius: 0 0 6px;
        background: var(--phase);
        color: var(--ink);
        font-size: 0.9rem;
        text-align: center;
      }

      & span {
        grid-column: span 2;
        font-size: 0.82rem;
        font-weight: 600;
        font-stretch: 78%;
        line-height: 0.95;
        text-align: center;
      }
    }
  }

  @media (640px <= width < 1000px) and (height < 560px) {
    .tile {
      grid-template-rows: 1.2rem 1fr;
      height: 46px;
    }
  }

  @container (width >= 680px) {
    button {
      --across: var(--count);
    }
  }
</style>
