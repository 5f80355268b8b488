<!-- @component The foot of an objective: the viewer's progress, and who has scored it. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import Progress from "../cards/Progress.svelte";
  import Who from "../cards/Who.svelte";
  import type { Play } from "../play.svelte";

  let { play, id, brief = false }: { play: Play; id: string; brief?: boolean } = $props();
  const scorers = $derived([...play.view.players.entries()].filter(([, it]) => it.scored.includes(id)));
  const progress = $derived(play.me?.progress[id] ?? play.you?.secret_objectives[id]);
</script>

{#if play.me?.scored.includes(id)}
  <b>
    <Icon name="check" size="1em" /> <span class={{ "visually-hidden": brief }}>{t("ti4-panel-scored")}</span>
  </b>
{:else if progress}
  <Progress {progress} />
{/if}
{#if scorers.length}
  <span class="scorers">
    <span class="visually-hidden">{t("ti4-panel-scored-by")}</span>
    {#each scorers as [seat] (seat)}<Who {play} {seat} bare />{/each}
  </span>
{/if}

<style>
  b {
    flex: 1;
    color: var(--success);
  }

  .scorers {
    display: flex;
    gap: 0.1em;
  }
</style>
