<!-- @component A power in icons, after the sign of its action. The CSS variable --glyph sets its height. -->
<script lang="ts">
  import Glyphs from "../../../shared/glyphs/Glyphs.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import type { Power, ScoreLine } from "../view";
  import { spellLine, spellPower } from "./spell";

  let { of, spent = false }: { of: Power | ScoreLine; spent?: boolean } = $props();
</script>

<span class={["chip", { spent }]}>
  {#if "action" in of}
    <i style:background="var(--phase-{of.action})"><Icon name={of.action} size="100%" /></i>
    <Glyphs glyphs={spellPower(of)} />
  {:else}
    <Glyphs glyphs={spellLine(of)} />
  {/if}
</span>

<style>
  .chip {
    display: flex;
    gap: 1px;
    align-items: center;
    max-width: 100%;
    padding-right: 2px;
    border-radius: calc(var(--glyph) / 4);
    background: rgb(7 11 24 / 0.86);
    color: var(--text);

    &:not(:has(i)) {
      padding: 0.5px 2px;
      background: rgb(52 40 12 / 0.92);
    }
  }

  i {
    display: flex;
    flex: none;
    width: calc(var(--glyph) * 0.95);
    height: calc(var(--glyph) + 1px);
    padding: 1.5px;
    border-radius: inherit;
    color: var(--ink);
  }

  .spent {
    opacity: 0.45;
  }
</style>
