<!-- @component Glyphs, each beside what it means. -->
<script lang="ts">
  import type { Glyph } from "../../../shared/glyphs/glyph";
  import Glyphs from "../../../shared/glyphs/Glyphs.svelte";

  let { entries }: { entries: (readonly [Glyph[], string])[] } = $props();
</script>

<ul>
  {#each entries as [glyphs, meaning], at (at)}<li><Glyphs {glyphs} /><span>{meaning}</span></li>{/each}
</ul>

<style>
  ul {
    --glyph: 1.5rem;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr));
    gap: 0.45rem 1.2rem;
    margin: 0 0 0.8rem;
    padding: 0;
    font-size: 0.92rem;
    line-height: 1.25;
  }

  li {
    display: grid;
    grid-template-columns: 3rem minmax(0, 1fr);
    gap: 0.4rem;
    align-items: center;

    & > :global(svg) {
      justify-self: center;
    }
  }
</style>
