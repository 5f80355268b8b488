<script lang="ts">
  import type { PageProps } from "../../../shell/game";
  import ScorePad from "../../../shell/score/ScorePad.svelte";

  let { game }: PageProps = $props();
</script>

<ScorePad {game} most={4} />
