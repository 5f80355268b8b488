<script lang="ts">
  import type { Good } from "./types";
  let { good }: { good: Good } = $props();
</script>

<span style:color="var(--good-{good})">●</span>
