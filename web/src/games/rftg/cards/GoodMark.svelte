<!-- @component A kind of good, by colour and shape. It is as high as the text around it unless given a size. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import GlyphShape from "../../../shared/glyphs/GlyphShape.svelte";
  import type { Good } from "./types";

  let { good, size = "1.25em" }: { good: Good; size?: string | number } = $props();
</script>

<svg viewBox="-9 -9 18 18" width={size} height={size} role="img" aria-label={t(`rftg-good-${good}`)}>
  <GlyphShape glyph={{ is: "good", good }} />
</svg>

<style>
  svg {
    flex: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: -0.25em;
  }
</style>
