<!-- @component Requirements, each ticked once the viewer meets it. -->
<script lang="ts">
  import Icon from "../../../shared/Icon.svelte";
  import Glyphs from "../signs/Glyphs.svelte";
  import { spellRequirement } from "../signs/spell";
  import type { Progress, Requirement } from "../view";
  import { getShelf } from "./shelf";

  let { requires, progress }: { requires: Requirement[]; progress?: Progress[] } = $props();
  const shelf = getShelf();
</script>

<span class="needs">
  {#each requires as wanted, at (at)}
    <span class={{ met: progress?.[at]?.met }}>
      <Glyphs glyphs={spellRequirement(wanted, shelf.hues)} />
      {#if progress?.[at]?.met}<Icon name="check" size="0.7em" />{/if}
    </span>
  {/each}
</span>

<style>
  .needs {
    --sign: 1em;
    --wrap: nowrap;
    display: flex;
    flex-wrap: wrap;
    gap: 0.15em;
    justify-content: center;
  }

  .needs > span {
    display: flex;
    align-items: center;
    padding: 0.08em 0.2em;
    border: 1px dashed var(--line-strong);
    border-radius: 0.35em;
    background: rgb(7 11 24 / 0.55);
  }

  .needs > .met {
    border: 1px solid var(--success);
    color: var(--success);
  }
</style>
