<!-- @component One sign, as high as --sign. -->
<script lang="ts">
  import { SIGNS, type Drawn, type Sign } from "./signs";

  let { sign, colour, number }: { sign: Sign; colour?: string; number?: string } = $props();
  const drawn: Drawn = $derived(SIGNS[sign]);
</script>

<svg viewBox="0 0 24 24" style:color={colour ?? drawn.colour} aria-hidden="true">
  {#if drawn.fill}<path class="fill" d={drawn.fill} />{/if}
  {#if drawn.line}<path class="line" d={drawn.line} />{/if}
  {#if drawn.ink}<path class="ink" d={drawn.ink} />{/if}
  {#if number}<text x="12" y="18" font-stretch={number.length > 1 ? "70%" : undefined}>{number}</text>{/if}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--sign, 1.2em);
    height: var(--sign, 1.2em);
    overflow: visible;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .fill {
    fill: currentColor;
    stroke: var(--ink);
    stroke-width: var(--rim, 1);
    paint-order: stroke;
  }

  .line {
    stroke: currentColor;
    stroke-width: 2.3;
  }

  .ink {
    stroke: var(--ink);
    stroke-width: 1.9;
  }

  text {
    fill: var(--ink);
    font-size: 17px;
    font-weight: 800;
    text-anchor: middle;
  }
</style>
