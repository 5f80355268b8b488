<script lang="ts">
  import { seeded } from "./random";

  let { id }: { id: string } = $props();
</script>

<svg viewBox="0 0 100 100" width="100%" aria-hidden="true">
  <circle cx="50" cy="50" r="34" fill="hsl({seeded(id).between(0, 360)} 50% 50%)" />
</svg>
