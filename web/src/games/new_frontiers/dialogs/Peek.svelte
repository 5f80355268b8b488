<!-- @component A glance at the tile under the pointer or the focus: its powers in words, and why it is dimmed. -->
<script lang="ts">
  import Glance from "../../../shared/Glance.svelte";
  import { getPlay } from "../play.svelte";
  import TileFace from "../tiles/TileFace.svelte";
  import TileWords from "../tiles/TileWords.svelte";

  const GAP = 12;
  const play = getPlay();

  /** Clear of a whole empire, whose tiles may light up: above one's own, and left of a rival's. Else beside the tile. */
  function place(width: number, height: number): { x: number; y: number } {
    if (!play.peek) return { x: 0, y: 0 };
    const { beside, spot } = play.peek;
    const mat = document.querySelector(`[data-anchor="seat:${spot.seat}"]`)?.getBoundingClientRect();
    const middle = {
      x: beside.left + (beside.width - width) / 2,
      y: beside.top + (beside.height - height) / 2,
    };
    // The viewer's own mat, at the foot of the table, stays in sight too.
    const own = document.querySelector(`[data-anchor="seat:${play.seats[0]}"]`)?.getBoundingClientRect();
    if (own && !play.tabbed.current) middle.y = Math.min(middle.y, own.top - height - GAP);
    if (mat && mat.left > width + GAP) return { ...middle, x: mat.left - width - GAP };
    if (mat && mat.top > height + GAP) return { ...middle, y: mat.top - height - GAP };
    const fitsRight = beside.right + width + 2 * GAP < innerWidth;
    return { ...middle, x: fitsRight ? beside.right + GAP : beside.left - width - GAP };
  }
</script>

{#if play.peek}
  {const { spot } = $derived(play.peek)}
  <Glance
    title={play.help(spot.id).name}
    why={play.why(spot)}
    {place}
    onclose={() => (play.peek = null)}
    onopen={() => play.read([spot], 0)}
  >
    {#snippet face()}
      <div class={play.tile(spot.id).type}>
        <TileFace tile={play.tile(spot.id)} points={play.bonusOf(spot)?.vp} />
      </div>
    {/snippet}
    <TileWords id={spot.id} brief />
  </Glance>
{/if}

<style>
  div {
    border-radius: 8px;
    aspect-ratio: 1 / 1.3;
  }

  .development {
    aspect-ratio: 1;
  }
</style>
