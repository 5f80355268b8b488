<!-- @component One row of spaces on a control panel, under its name. -->
<script lang="ts">
  import Token from "../cards/Token.svelte";
  import { getPlay } from "../play.svelte";
  import Figure from "../signs/Figure.svelte";
  import Glyphs from "../signs/Glyphs.svelte";
  import Mark from "../signs/Mark.svelte";
  import type { Glyph } from "../signs/spell";
  import Thing from "../Thing.svelte";
  import type { Ref } from "../view";
  import type { Slot } from "./slots";

  let { ref, seat, slots, total }: { ref: Ref; seat: number; slots: Slot[]; total?: Glyph[] } = $props();
  const play = getPlay();
</script>

<Thing spot={{ ref, seat, key: seat === play.session.seat ? undefined : null }}>
  <span class="board">
    <span class="title">
      {play.help(ref).name}{#if total}<Glyphs glyphs={total} />{/if}
    </span>
    <span class="slots">
      {#each slots as { need, token, outline, figure, away, reward, income, live }, at (at)}
        <span class={["slot", { live }]}>
          {#if token}
            <span class="token"><Token ref={token} /></span>
          {:else if figure}
            <span class={["figure", figure, { away }]}><Figure kind={figure} {seat} /></span>
          {:else if outline?.sign}
            <Mark sign={outline.sign} colour="var(--line-strong)" />
          {/if}
          {#if reward?.length}<Glyphs glyphs={reward} />{/if}
          {#if income?.length}<span class="income"><Glyphs glyphs={income} /></span>{/if}
          {#if need && !live}<span class="need"><Glyphs glyphs={need} /></span>{/if}
        </span>
      {/each}
    </span>
  </span>
</Thing>

<style>
  .board {
    --wrap: nowrap;
    display: grid;
    grid-template-rows: auto minmax(31px, 1fr);
    gap: 1px;
    padding: 1px 3px 3px;
    border-radius: inherit;
    background: var(--surface-raised);
    font-size: 12px;
  }

  .title {
    display: flex;
    gap: 0.6em;
    align-items: center;
    justify-content: space-between;
    min-height: 15px;
    padding: 0 8px 0 2px;
    color: var(--text-muted);
    white-space: nowrap;
  }

  .slots {
    display: flex;
    gap: 2px;
  }

  .slot {
    position: relative;
    display: flex;
    flex: 1 1 0;
    align-items: center;
    justify-content: center;
    min-width: 0;
    border-radius: 5px;
    background: var(--space);
  }

  .live {
    background: var(--surface-high);
  }

  .token {
    font-size: 11.5px;
  }

  .slot:not(.live) .token {
    opacity: 0.55;
  }

  .figure {
    --sign: 24px;
  }

  .outpost {
    --sign: 17px;
  }

  .away {
    opacity: 0.22;
  }

  .slot:has(.need) {
    padding-top: 9px;
  }

  .slot:has(.need):has(.token) {
    padding: 0;
  }

  .need {
    --sign: 9px;
    position: absolute;
    top: 0;
    left: 0;
    display: flex;
    padding: 1px 2px 0;
    border-radius: 4px;
    background: var(--space);
    font-size: 11px;
  }

  .income {
    display: flex;
    padding: 1px;
    border-bottom: 2px solid var(--success);
    border-radius: 3px;
    background: rgb(111 227 165 / 0.16);
  }
</style>
