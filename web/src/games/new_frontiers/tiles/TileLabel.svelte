<!-- @component A tile where there is no room for its picture: its cost and its name, in its colour. -->
<script lang="ts">
  import Glyphs from "../../../shared/glyphs/Glyphs.svelte";
  import { GOODS, type Tile } from "../view";
  import { spellCost } from "./spell";

  let { tile, name, explored }: { tile: Tile; name: string; explored: boolean } = $props();
  const good = $derived(GOODS.find((kind) => kind === tile.kind));
</script>

<span
  class={["label", tile.type, tile.size, { explored }]}
  style:--kind={good && `var(--good-${good})`}
  aria-hidden="true"
>
  <Glyphs glyphs={[spellCost(tile)]} /><span>{name}</span>
</span>

<style>
  .label {
    --glyph: 16px;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 2px;
    align-items: center;
    height: 100%;
    padding: 0 2px;
    border: 1px solid var(--kind, #66749f);
    border-radius: inherit;
    background: color-mix(in srgb, var(--kind, #97a2c2) 20%, #0b1024);
    font-size: 11px;
    font-weight: 600;
    font-stretch: 64%;
    line-height: 1;
  }

  .development {
    border-radius: 2px;
  }

  .large {
    border-color: #c9a44e;
  }

  .explored {
    border-style: dashed;
    background: none;
    color: var(--text-muted);
  }

  .label span {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
