<!-- @component A row of glyphs, as high as --glyph. It shrinks when its parent is too narrow. -->
<script lang="ts">
  import { widthOf, type Glyph } from "./glyph";
  import GlyphShape from "./GlyphShape.svelte";

  let { glyphs }: { glyphs: Glyph[] } = $props();

  const total = (row: Glyph[]) => row.reduce((sum, glyph) => sum + widthOf(glyph), 0);
  const width = $derived(total(glyphs));
</script>

<svg viewBox="0 -10 {width} 20" style:--aspect={width / 20} aria-hidden="true">
  {#each glyphs as glyph, index (index)}
    <g transform="translate({total(glyphs.slice(0, index)) + widthOf(glyph) / 2})"><GlyphShape {glyph} /></g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: calc(var(--glyph, 1.75em) * var(--aspect));
    min-width: 0;
    max-width: 100%;
    height: var(--glyph, 1.75em);
    overflow: visible;
    font-weight: 700;
    font-stretch: 90%;
    text-anchor: middle;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
