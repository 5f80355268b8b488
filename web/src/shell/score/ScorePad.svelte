<!-- @component The score pad of a game played with the box: one player at a time, and the result. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { language, t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import { times } from "../../shared/random";
  import SeatMark from "../../shared/SeatMark.svelte";
  import Failure from "../Failure.svelte";
  import Segments from "../Segments.svelte";
  import ColumnForm from "./ColumnForm.svelte";
  import { Pad } from "./pad.svelte";
  import Standings from "./Standings.svelte";

  let { game, most }: { game: string; most: number } = $props();

  const pad = untrack(() => new Pad(game, most));
  let chosen = $state(0);
  let form = $state<HTMLElement>();

  const seat = $derived(Math.min(chosen, pad.sheet.players - 1));
  const column = $derived(pad.counted?.players[seat]);
  const nameOf = (it: number) => pad.sheet.names[it]?.trim() || t("scorepad-player", { number: it + 1 });

  $effect(() => pad.count(language.current));

  function next(): void {
    chosen = seat + 1;
    form?.focus();
    form?.scrollIntoView();
  }
</script>

<main aria-busy={pad.counting}>
  <div class="entry">
    <section class="panel" aria-label={t("scorepad-table")}>
      <Segments
        label={t("scorepad-players")}
        values={times(most - 1, (it) => it + 2)}
        bind:value={pad.sheet.players}
      />
      {#if pad.counted}<ColumnForm column={pad.counted.table} bind:entries={pad.sheet.table} />{/if}
      {#if pad.pack}<small>{t("scorepad-pack", { name: pad.pack.name })}</small>{/if}
    </section>
    <div class="seats" role="group" aria-label={t("scorepad-players")}>
      {#each { length: pad.sheet.players }, it (it)}
        <button class="button" aria-pressed={it === seat} onclick={() => (chosen = it)}>
          <span>{nameOf(it)}</span>
          <b><SeatMark seat={it} size="0.8em" /> {pad.counted?.scores[it]?.total ?? 0}</b>
        </button>
      {/each}
    </div>
    <Failure error={pad.error} />
    <section class="panel player" aria-label={nameOf(seat)} tabindex="-1" bind:this={form}>
      <input
        class="field"
        maxlength="30"
        aria-label={t("scorepad-name")}
        placeholder={t("scorepad-name")}
        bind:value={() => pad.sheet.names[seat] ?? "", (it) => (pad.sheet.names[seat] = it)}
      />
      {#key seat}
        {const entries = $derived(pad.sheet.seats[seat])}
        {#if column && entries}<ColumnForm {column} bind:entries={() => entries, () => undefined} />{/if}
      {/key}
      {#if seat + 1 < pad.sheet.players}
        <button class="button primary" onclick={next}>
          {t("scorepad-next")}<Icon name="chevron-right" size="1em" />
        </button>
      {/if}
    </section>
  </div>
  <section class="panel result" aria-labelledby="result">
    <h2 id="result">{t("scorepad-result")}</h2>
    {#if pad.counted}<Standings counted={pad.counted} {nameOf} />{/if}
    <div class="again">
      <button class="button" onclick={() => (pad.clear(), (chosen = 0))}>
        <Icon name="again" />{t("scorepad-clear")}
      </button>
      {#if pad.cleared}
        <button class="button" onclick={() => pad.restore()}>
          <Icon name="undo" />{t("scorepad-restore")}
        </button>
      {/if}
    </div>
  </section>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem 1.5rem;
    align-items: start;
    max-width: 62rem;
    margin: 0 auto;
    padding: 0.75rem 0.6rem 3rem;
  }

  .entry,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
  }

  section {
    padding: 0.85rem;
    outline: none;
  }

  small {
    color: var(--text-muted);
  }

  .seats {
    position: sticky;
    top: 0;
    z-index: 1;
    display: flex;
    gap: 0.25rem;
    padding: 0.25rem 0;
    background: var(--space);

    .button {
      flex: 1;
      flex-direction: column;
      gap: 0;
      padding: 0.3rem 0.2rem;
    }

    span {
      max-width: 100%;
      overflow: hidden;
      font-size: 0.85rem;
      font-weight: 400;
      text-overflow: ellipsis;
      white-space: nowrap;
    }

    b {
      font-size: 1.25rem;
    }
  }

  .player,
  .player :global(:is(input, button)) {
    scroll-margin-top: 4.5rem;
  }

  .again {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }

  @media (width >= 800px) {
    main {
      grid-template-columns: minmax(0, 1fr) 22rem;
    }
  }
</style>
