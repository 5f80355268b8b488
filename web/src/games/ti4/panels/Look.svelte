<script lang="ts">
  import type { Play } from "../play.svelte";

  let { play }: { play: Play } = $props();
</script>

<span hidden>{play.view.round}</span>
