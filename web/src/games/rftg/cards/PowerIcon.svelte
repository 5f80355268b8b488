<!-- @component A power in icons, for a dark background. The CSS variable --glyph sets its height. -->
<script lang="ts">
  import Glyphs from "../../../shared/glyphs/Glyphs.svelte";
  import { spellPower } from "./spell";
  import type { Card, Power, PowerPhase } from "./types";

  let { phase, power, card }: { phase: PowerPhase; power: Power; card: Card } = $props();
</script>

<Glyphs glyphs={spellPower(phase, power, card)} />
