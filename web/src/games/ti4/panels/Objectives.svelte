<!-- @component The public objectives, those still to score first, and the viewer's secret ones. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";

  import Spread from "../cards/Spread.svelte";
  import type { Play } from "../play.svelte";
  import ObjectiveCard from "./ObjectiveCard.svelte";
  import Section from "./Section.svelte";

  let { play }: { play: Play } = $props();
  const done = (id: string) => Number(play.me?.scored.includes(id) ?? false);
  const secrets = $derived(Object.keys(play.you?.secret_objectives ?? {}));
  const shown = $derived(
    play.view.players
      .flatMap(({ scored }) => scored)
      .filter((id) => play.catalogue.objectives[id]?.deck === "secret" && !play.view.objectives.includes(id)),
  );
</script>

{#snippet cards(ids: readonly string[])}
  <Spread width="16rem">
    {#each ids as id (id)}<ObjectiveCard {play} {id} />{/each}
  </Spread>
{/snippet}

<Section title={t("ti4-panel-public-objectives")}>
  {#snippet aside()}<small>{t("ti4-panel-to-win", { count: play.view.points_to_win })}</small>{/snippet}
  {#if play.me && !play.me.holds_home && play.view.round}<p role="note">{t("ti4-panel-home-lost")}</p>{/if}
  {@render cards(play.view.objectives.toSorted((a, b) => done(a) - done(b)))}
  {#if play.view.objectives.length}<p>
      {t("ti4-panel-objectives-left", { count: play.view.objectives_left })}
    </p>{/if}
</Section>
{#if secrets.length}<Section title={t("ti4-panel-my-secrets")}>{@render cards(secrets)}</Section>{/if}
{#if shown.length}<Section title={t("ti4-panel-scored-secrets")}>{@render cards(shown)}</Section>{/if}
