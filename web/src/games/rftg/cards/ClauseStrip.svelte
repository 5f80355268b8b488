<!-- @component The foot of a 6-cost development: what it counts, and under each the points. -->
<script lang="ts">
  import Glyphs from "../../../shared/glyphs/Glyphs.svelte";
  import { spellCounted } from "./spell";
  import type { Clause } from "./types";

  let { clauses }: { clauses: Clause[] } = $props();
</script>

<div class="clauses">
  {#each clauses as clause, index (index)}
    <div class="clause">
      {#if clause.per === "card" && clause.match.id}
        <div class="named">{clause.match.id.replaceAll("_", " ")}</div>
      {/if}
      <div class="counts"><Glyphs glyphs={spellCounted(clause)} /></div>
      <div class="worth"><Glyphs glyphs={[{ is: "vp", text: String(clause.vp) }]} /></div>
    </div>
  {/each}
</div>

<style>
  .clauses {
    --glyph: 17cqw;
    position: relative;
    display: flex;
    grid-area: foot;
    justify-content: space-evenly;
    padding: 1.5cqw 1cqw 2cqw;
    border-top: 0.5cqw solid rgb(255 209 102 / 0.7);
    background: linear-gradient(#1d1743, #0d0c24);
  }

  .clause {
    display: grid;
    justify-items: center;
  }

  .worth {
    --glyph: 14cqw;
  }

  .named {
    display: none;
    align-items: center;
    width: min-content;
    height: 14cqw;
    font-size: 5.3cqw;
    font-stretch: 72%;
    line-height: 1.1;
    text-align: center;
    text-transform: capitalize;
  }

  @container (width >= 200px) {
    .clauses {
      --glyph: 14cqw;
    }

    .worth {
      --glyph: 10cqw;
    }

    .named {
      display: grid;
    }

    .named + .counts {
      display: none;
    }
  }

  @container (width < 96px) {
    .clauses {
      display: none;
    }
  }
</style>
