<!-- @component A tile by its id, or the sign of an `action:` or a `goal:`. -->
<script lang="ts">
  import Glyphs from "../../../shared/glyphs/Glyphs.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import { ACTION_FACES } from "../tiles/spell";
  import TileFace from "../tiles/TileFace.svelte";
  import { entry, type Catalogue } from "../view";

  let { catalogue, id }: { catalogue: Catalogue; id: string } = $props();
  const tile = $derived(entry(catalogue.tiles, id));
  const action = $derived(entry(ACTION_FACES, id.replace("action:", "")));
</script>

{#if tile}
  <div class={tile.type}><TileFace {tile} /></div>
{:else}
  <div class="sign" style:color={action?.colour}>
    <Icon name={action?.icon ?? "flag"} size="2.75rem" />
    {#if action}<span><Glyphs glyphs={action.bonus} /></span>{/if}
  </div>
{/if}

<style>
  div {
    border-radius: 8px;
    aspect-ratio: 1 / 1.3;
  }

  .development,
  .sign {
    aspect-ratio: 1;
  }

  .sign {
    display: grid;
    gap: 0.5rem;
    place-content: center;
    justify-items: center;
    border: 1px solid;
    background: color-mix(in srgb, currentColor 14%, var(--space));
    color: var(--gold);
  }

  span {
    --glyph: 1.4rem;
    color: var(--text);
  }
</style>
