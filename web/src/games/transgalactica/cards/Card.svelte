<!-- @component A card's frame, in the text's size: a picture behind, its name, and what it does. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Drawing from "../../../shared/art/scenes/Drawing.svelte";
  import type { Motif } from "../../../shared/art/scenes/motif";
  import Glyphs from "../signs/Glyphs.svelte";
  import type { Glyph } from "../signs/spell";

  interface Props {
    name?: string;
    hue: number;
    motif: Motif;
    /** The level that opens it, and whether the viewer has reached it. */
    gate?: { glyphs: Glyph[]; open: boolean };
    corner?: Snippet;
    children: Snippet;
  }

  let { name, hue, motif, gate, corner, children }: Props = $props();
</script>

<span class="card" style:--hue={hue}>
  <svg viewBox="-52 -52 104 104" preserveAspectRatio="xMaxYMax meet" aria-hidden="true">
    <Drawing {motif} {hue} glow={hue} transform="scale(1)" />
  </svg>
  {#if name}
    <span class="head">
      {#if gate}<span class={["gate", { open: gate.open }]}><Glyphs glyphs={gate.glyphs} /></span>{/if}
      <span class="name">{name}</span>
      {@render corner?.()}
    </span>
  {/if}
  <span class="body">{@render children()}</span>
</span>

<style>
  .card {
    position: relative;
    display: flex;
    flex-direction: column;
    min-width: 0;
    border: 1px solid hsl(var(--hue) 40% 42%);
    border-radius: 0.55em;
    background: linear-gradient(160deg, hsl(var(--hue) 45% 24%), hsl(var(--hue) 45% 11%));
  }

  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: var(--art, 0.17);
  }

  .head,
  .body {
    position: relative;
    display: flex;
  }

  .head {
    gap: 0.25em;
    align-items: start;
    padding: 0.2em 0.3em 0;
  }

  .name {
    flex: 1;
    min-width: 0;
    padding-top: 0.1em;
    font-size: 0.98em;
    font-weight: 600;
    font-stretch: 72%;
    line-height: 1;
    overflow-wrap: anywhere;
  }

  .gate {
    --sign: 0.9em;
    --wrap: nowrap;
    display: flex;
    margin: -0.2em 0 0 -0.3em;
    padding: 0.15em 0.25em;
    border-radius: 0.5em 0;
    background: var(--space);
    color: var(--text-muted);
  }

  .gate.open {
    background: hsl(var(--hue) 50% 34%);
    color: #fff;
  }

  .body {
    flex: 1;
    flex-direction: column;
    gap: 0.1em;
    align-items: center;
    justify-content: center;
    padding: 0.1em 0.15em 0.25em;
    font-size: 1.08em;
  }
</style>
