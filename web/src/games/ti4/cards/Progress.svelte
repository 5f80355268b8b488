<!-- @component How far the viewer has come towards an objective. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";

  let { progress }: { progress: readonly number[] } = $props();
  const [have = 0, needed = 1] = $derived(progress);
</script>

<span
  class={["progress", { met: have >= needed }]}
  role="img"
  aria-label={t("ti4-panel-progress", { have, needed })}
>
  <span class="bar" style:--part="{Math.min(100, (100 * have) / needed)}%"></span>
  <b>{have}/{needed}</b>
</span>

<style>
  .progress {
    --fill: var(--accent);
    display: inline-flex;
    flex: 1;
    gap: 0.4em;
    align-items: center;
  }

  .bar {
    flex: 1;
    min-width: 1.2em;
    height: 0.4em;
    border-radius: 1em;
    background: linear-gradient(90deg, var(--fill) var(--part), var(--surface-high) 0);
  }

  .met {
    --fill: var(--success);
    color: var(--success);
  }
</style>
