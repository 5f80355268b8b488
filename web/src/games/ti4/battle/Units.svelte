<!-- @component A force as silhouettes with their counts. -->
<script lang="ts">
  import UnitIcon from "../art/UnitIcon.svelte";
  import { forceText } from "../map/describing";
  import { stacksOf } from "../map/forces";
  import type { Play } from "../play.svelte";
  import type { Force } from "../view";

  let { play, force, seat }: { play: Play; force: Force; seat?: number | null } = $props();
  const label = $derived(forceText(play, force));
</script>

{#if label}
  <span class="units" role="img" aria-label={label} title={label}>
    {#each stacksOf(play.catalogue, force) as { piece, count } (piece)}
      <span>
        <UnitIcon {piece} {seat} size="1.5em" />{#if count > 1}<b>{count}</b>{/if}
      </span>
    {/each}
  </span>
{/if}

<style>
  .units {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 0.1em 0.4em;
    vertical-align: middle;

    span {
      display: inline-flex;
      gap: 0.1em;
      align-items: center;
    }
  }
</style>
