<!-- @component What a tile of this table does. -->
<script lang="ts">
  import { getPlay } from "../play.svelte";
  import TileText from "./TileText.svelte";

  let { id, brief = false }: { id: string; brief?: boolean } = $props();
  const play = getPlay();
</script>

<TileText tile={play.tile(id)} help={play.help(id)} {brief} />
