<!-- @component What a seat holds: credits, colonists, military, chips and its stockpile. -->
<script lang="ts">
  import { signed, type Glyph } from "../../../shared/glyphs/glyph";
  import Glyphs from "../../../shared/glyphs/Glyphs.svelte";
  import Pictured from "../../../shared/Pictured.svelte";
  import Counter from "../../../shell/Counter.svelte";
  import { getPlay } from "../play.svelte";
  import { say } from "../telling";
  import { spellStrength } from "../tiles/spell";
  import { playerAt } from "../view";
  import { holdings } from "./holdings";

  let { seat, anchored }: { seat: number; anchored: boolean } = $props();
  const play = getPlay();
  const player = $derived(playerAt(play.view, seat));
  const held = $derived(holdings(player, play.view));
  const special = $derived(
    player.special_military.flatMap(({ amount, against }): Glyph[] => spellStrength(amount, against)),
  );
  const words = $derived(held.map(({ name, count }) => say(`stat-${name}`, { count })));
</script>

<button class="bare" onclick={() => (play.topic = { about: "seat", seat })}>
  <Pictured label={words.join(". ")}>
    {#each held as { name, glyphs, count }, at (name)}
      <span class={["stat", name]} title={words[at]} data-anchor={anchored ? `${name}:${seat}` : undefined}>
        <Glyphs {glyphs} /><Counter value={count} />
        {#if name === "military"}
          {#if player.temporary_military}<em>{signed(player.temporary_military)}</em>{/if}
          {#if special.length}<span class="special"><Glyphs glyphs={special} /></span>{/if}
        {/if}
      </span>
    {/each}
  </Pictured>
</button>

<style>
  button {
    --glyph: 1.15em;
    display: flex;
    flex-wrap: wrap;
    grid-area: stats;
    gap: 0 0.6em;
    align-items: center;
    font-weight: 600;
    line-height: 1.3;
  }

  .stat {
    display: flex;
    gap: 0.2em;
    align-items: center;
  }

  .credits {
    color: #ffc861;
  }

  em {
    color: var(--danger);
    font-style: normal;
  }

  .special {
    --glyph: 1em;
  }

  @media (pointer: coarse) {
    button {
      min-height: var(--target);
      margin-top: -1.1rem;
      padding-top: 1.1rem;
    }
  }
</style>
