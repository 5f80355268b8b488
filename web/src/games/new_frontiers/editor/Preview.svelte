<!-- @component A tile as the table draws and explains it. -->
<script lang="ts">
  import type { Path } from "../../../shell/editor/editor";
  import Face from "../guide/Face.svelte";
  import { helpOf } from "../telling";
  import TileText from "../tiles/TileText.svelte";
  import { tileOf, type Catalogue } from "../view";

  let { catalogue, id }: { catalogue: Catalogue; path: Path; id: string } = $props();
</script>

<div class="tile">
  <div class="face"><Face {catalogue} {id} /></div>
  <TileText tile={tileOf(catalogue, id)} help={helpOf(catalogue, id)} />
</div>

<style>
  .tile {
    display: grid;
    grid-template-columns: 7.5rem minmax(0, 1fr);
    gap: 0.75rem;
    font-size: 0.85rem;
  }

  @media (width >= 1200px) {
    .tile {
      grid-template-columns: minmax(0, 1fr);
      font-size: 0.95rem;
    }

    .face {
      justify-self: center;
      width: 13rem;
    }
  }
</style>
