<!-- @component What a technology requires, a symbol for each. -->
<script lang="ts">
  import { list, t } from "../../../shared/i18n.svelte";
  import type { Technology } from "../view";
  import Sign from "./Sign.svelte";
  import { COLORS } from "./signs";
  import { cardName } from "./texts";

  let { technology }: { technology: Technology } = $props();
  const colors = $derived(COLORS.flatMap((it) => Array<typeof it>(technology.requires[it] ?? 0).fill(it)));
</script>

{#if colors.length}
  <span role="img" aria-label={t("ti4-panel-requires", { colors: list(colors.map(cardName)) })}>
    {#each colors as color, at (at)}<Sign name={color} size="0.9em" />{/each}
  </span>
{/if}

<style>
  span {
    display: inline-flex;
    flex: none;
    gap: 0.12em;
  }
</style>
