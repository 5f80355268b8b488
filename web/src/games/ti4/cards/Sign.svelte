<!-- @component One of the game's symbols. It is decoration: whatever shows it also says it in words. -->
<script lang="ts">
  import { SIGNS, type SignName } from "./signs";

  let { name, size = "1em", color }: { name: SignName; size?: string; color?: string } = $props();
</script>

<svg viewBox="0 0 24 24" style:width={size} style:height={size} aria-hidden="true">
  <path d={SIGNS[name][1]} fill={color ?? SIGNS[name][0]} fill-rule="evenodd" />
</svg>

<style>
  svg {
    flex: none;
    vertical-align: -0.12em;
  }
</style>
