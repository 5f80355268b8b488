<script lang="ts">
  import Icon from "../../../../shared/Icon.svelte";

  let { warnings }: { warnings: readonly string[] } = $props();
</script>

<div role="status">
  {#each warnings as warning (warning)}<p><Icon name="warning" size="1.1em" />{warning}</p>{/each}
</div>

<style>
  p {
    display: flex;
    gap: 0.4em;
    align-items: start;
    margin: 0.3rem 0 0;
    color: var(--gold);
    font-size: 0.85rem;
    line-height: 1.25;
  }
</style>
