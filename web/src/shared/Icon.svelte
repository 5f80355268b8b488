<!-- @component An icon in the text's colour and size. Without a `label` it is decoration. -->
<script lang="ts">
  import { ICONS, type IconName } from "./icons";

  let { name, size = "1.25em", label }: { name: IconName; size?: string | number; label?: string } = $props();
</script>

<svg viewBox="0 0 24 24" width={size} height={size} role="img" aria-label={label} aria-hidden={!label}>
  <path d={ICONS[name]} />
</svg>

<style>
  svg {
    flex: none;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: -0.25em;
  }
</style>
