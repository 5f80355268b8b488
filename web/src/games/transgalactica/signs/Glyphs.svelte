<!-- @component A row of glyphs in the text's size, which wraps. A screen reader gets the help's words instead. -->
<script lang="ts">
  import Mark from "./Mark.svelte";
  import type { Glyph } from "./spell";

  let { glyphs }: { glyphs: readonly Glyph[] } = $props();
</script>

<span class="glyphs" aria-hidden="true">
  {#each glyphs as { sign, inside, after, colour }, at (at)}
    <span>
      {#if sign}<Mark {sign} {colour} number={inside} />{/if}
      {after}
    </span>
  {/each}
</span>

<style>
  .glyphs {
    display: inline-flex;
    flex-wrap: var(--wrap, wrap);
    gap: 0.05em var(--between, 0.14em);
    align-items: center;
    justify-content: var(--align, center);
    font-weight: 700;
    font-stretch: 80%;
    line-height: 1;
    vertical-align: middle;
  }

  .glyphs > span {
    display: flex;
    align-items: center;
  }
</style>
