<!-- @component A checklist for laying out the real box. The ticks outlast a reload, or a phone's sleep. -->
<script lang="ts">
  import { t } from "../../shared/i18n.svelte";
  import Segments from "../Segments.svelte";
  import { recall, remember } from "../storage";
  import { gameTitle } from "../words";
  import { checklistOf } from "./checklist";
  import PrintButton from "./PrintButton.svelte";
  import { getReader } from "./reader";
  import Spans from "./Spans.svelte";

  interface Kept {
    players: number;
    variants: string[];
    ticks: string[];
  }

  let { players: asked }: { players: number } = $props();
  const reader = getReader();
  const { game, module, setup, catalogue } = $derived(reader.book);

  let kept = $derived<Kept>(recall(`setup.${game}`) ?? { players: 3, variants: [], ticks: [] });
  const players = $derived(module.players.includes(asked) ? asked : kept.players);
  // Another number of players needs other amounts, so nothing counts as done.
  const ticks = $derived(players === kept.players ? kept.ticks : []);
  const { variants, parts } = $derived(checklistOf(setup, module.players, players, kept.variants));
  const steps = $derived(parts.flatMap((it) => it.steps));
  const done = $derived(steps.filter(({ id }) => ticks.includes(id)).length);

  function keep(change: Partial<Kept>): void {
    kept = { ...kept, players, ticks, ...change };
    remember(`setup.${game}`, kept);
  }

  const toggled = (ids: string[], id: string) =>
    ids.includes(id) ? ids.filter((it) => it !== id) : [...ids, id];
</script>

<div class="choices">
  <Segments
    label={t("guide-players")}
    values={module.players}
    bind:value={() => players, (count) => reader.go("setup", String(count))}
  />
  {#each variants as { id, name } (id)}
    <button
      class="button"
      aria-pressed={kept.variants.includes(id)}
      onclick={() => keep({ variants: toggled(kept.variants, id) })}
    >
      {name}
    </button>
  {/each}
  <span class="print"><PrintButton rest={["setup", String(players)]} /></span>
</div>
<p class="printed">{gameTitle(game)} · {t("guide-players")}: {players}</p>

<div class="parts">
  {#each parts as part (part.id)}
    <section class="panel">
      <h2>{part.title}</h2>
      {#each part.steps as { id, spans } (id)}
        <label>
          <input
            type="checkbox"
            checked={ticks.includes(id)}
            onchange={() => keep({ ticks: toggled(ticks, id) })}
          />
          <span><Spans {spans} /></span>
        </label>
      {/each}
    </section>
  {/each}
  {#if module.Layout}<section class="panel"><module.Layout {catalogue} {players} /></section>{/if}
</div>

<div class="progress">
  <progress max={steps.length} value={done} aria-hidden="true"></progress>
  <span role="status">{t("guide-done", { done, left: steps.length - done, total: steps.length })}</span>
  <button class="button" disabled={!done} onclick={() => keep({ ticks: [] })}>{t("guide-untick")}</button>
</div>

<style>
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
    align-items: end;
    margin-bottom: 1rem;

    & :global(fieldset) {
      width: 15rem;
    }
  }

  .print {
    margin-left: auto;
  }

  .printed {
    display: none;
  }

  .parts {
    columns: 2 22rem;
    column-gap: 0.75rem;
  }

  section {
    margin-bottom: 0.75rem;
    padding: 1rem 1rem 0.5rem;
    break-inside: avoid;

    & :global(h2) {
      margin-bottom: 0.4rem;
      font-size: 1.15rem;
    }
  }

  label {
    display: flex;
    gap: 0.8rem;
    min-height: var(--target);
    padding: 0.6rem 0;
    border-top: 1px solid var(--line);
    cursor: pointer;

    &:has(:checked) {
      color: var(--text-muted);
    }
  }

  input {
    flex: none;
    width: 1.5rem;
    height: 1.5rem;
    margin: 0;
    accent-color: var(--success);
  }

  .progress {
    position: sticky;
    bottom: 0.5rem;
    display: flex;
    gap: 0.8rem;
    align-items: center;
    padding: 0.35rem 0.35rem 0.35rem 1rem;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--surface-raised);
    box-shadow: var(--shadow);
  }

  progress {
    flex: 1;
    min-width: 0;
    accent-color: var(--success);
  }

  @media print {
    .choices,
    .progress {
      display: none;
    }

    .printed {
      display: block;
      font-weight: 600;
    }

    .parts {
      columns: 2;
      font-size: 10pt;
    }
  }
</style>
