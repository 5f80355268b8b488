<!-- @component The foot of an objective: the viewer's progress, and who has scored it. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import Progress from "../cards/Progress.svelte";
  import Who from "../cards/Who.svelte";
  import type { Play } from "../play.svelte";

  let { play, id }: { play: Play; id: string } = $props();
  const scorers = $derived([...play.view.players.entries()].filter(([, it]) => it.scored.includes(id)));
  const progress = $derived(play.me?.progress[id] ?? play.you?.secret_objectives[id]);
</script>

{#if play.me?.scored.includes(id)}
  <b><Icon name="check" size="1em" /> {t("ti4-panel-scored")}</b>
{:else if progress}
  <Progress {progress} />
{/if}
{#if scorers.length}
  <span>
    <span class="visually-hidden">{t("ti4-panel-scored-by")}</span>
    {#each scorers as [seat] (seat)}<Who {play} {seat} bare />{/each}
  </span>
{/if}

<style>
  b {
    flex: 1;
    color: var(--success);
  }

  span {
    display: flex;
    gap: 0.2em;
    font-size: 1.1em;
  }
</style>
