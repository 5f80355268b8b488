<!-- @component The laws in force, other cards whose effect lasts, and what the viewer knows of the decks. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import Chip from "../cards/Chip.svelte";
  import Face from "../cards/Face.svelte";
  import Spread from "../cards/Spread.svelte";
  import { cardBehind } from "../cards/texts";
  import Who from "../cards/Who.svelte";
  import type { Play } from "../play.svelte";
  import { ownerOf } from "../view";
  import Section from "./Section.svelte";

  let { play }: { play: Play } = $props();
  const view = $derived(play.view);
  const effects = $derived(
    view.effects.flatMap(({ source, seat }) => [cardBehind(source) ?? []].flat().map((id) => ({ id, seat }))),
  );
</script>

{#snippet pile(title: string, deck: number, discards: readonly string[])}
  <details>
    <summary>{title}: {t("ti4-panel-piles", { deck, discards: discards.length })}</summary>
    <Spread>
      {#each discards as id, at (at)}<Chip
          {play}
          {id}
          open={false}
          chosen={false}
          onclick={() => play.look(id)}
        />{/each}
    </Spread>
  </details>
{/snippet}

<Section title={t("ti4-panel-laws-in-force")}>
  {#each Object.entries(view.laws) as [id, law] (id)}
    {const seat = $derived(law.planet ? ownerOf(view, law.planet) : law.seat)}
    <Face {play} {id} parts={["help", "for"]} dimmed={law.exhausted}>
      {#if seat !== null}<Who {play} {seat} />{/if}
      {#if law.planet ?? law.objective}<b>{play.name(law.planet ?? law.objective ?? "")}</b>{/if}
      {#if law.exhausted}<span>{t("ti4-panel-exhausted")}</span>{/if}
    </Face>
  {:else}
    <p>{t(view.custodians ? "ti4-panel-no-council" : "ti4-panel-no-laws")}</p>
  {/each}
</Section>
{#if effects.length}
  <Section title={t("ti4-panel-effects")}>
    <Spread>
      {#each effects as { id, seat }, at (at)}
        <Chip {play} {id}>
          {#if seat !== null}<Who {play} {seat} bare />{/if}
        </Chip>
      {/each}
    </Spread>
  </Section>
{/if}
{#if play.you?.agendas.length}
  <Section title={t("ti4-panel-known-agendas")}>
    <Spread>
      {#each play.you.agendas as [at, id] (id)}
        <Chip {play} id={String(id)}>
          <small>{t("ti4-panel-from-top", { number: Number(at) + 1 })}</small>
        </Chip>
      {/each}
    </Spread>
  </Section>
{/if}
<Section title={t("ti4-panel-decks")}>
  {@render pile(t("ti4-panel-action_cards"), view.action_deck, view.action_discards)}
  {@render pile(t("ti4-panel-agendas"), view.agenda_deck, view.agenda_discards)}
</Section>

<style>
  summary {
    padding: 0.7rem 0;
    font-size: 0.9rem;
    cursor: pointer;
  }
</style>
