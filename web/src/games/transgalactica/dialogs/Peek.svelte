<!-- @component A glance at the piece under the pointer or the focus: its help, and why it is dimmed. -->
<script lang="ts">
  import Glance from "../../../shared/Glance.svelte";
  import { getPlay } from "../play.svelte";
  import Details from "./Details.svelte";
  import Portrait from "../cards/Portrait.svelte";

  const GAP = 12;
  const PROMPT_BAR = 72;
  const play = getPlay();

  /** Under the piece, or else over it. A planet's goes beside the map, whose routes should stay in sight. */
  function place(width: number, height: number) {
    if (!play.peek) return { x: 0, y: 0 };
    const { beside, spot } = play.peek;
    const map = spot.ref.startsWith("planet:") && document.querySelector("[data-map]");
    const right = map ? map.getBoundingClientRect().right + GAP : Infinity;
    if (right + width < innerWidth) return { x: right, y: beside.top };
    const below = beside.bottom + GAP;
    const y = below + height < innerHeight - PROMPT_BAR ? below : beside.top - height - GAP;
    return { x: beside.left + (beside.width - width) / 2, y };
  }
</script>

{#if play.peek}
  {const { spot } = $derived(play.peek)}
  {const { name, kind } = $derived(play.help(spot.ref))}
  <Glance
    title={name}
    subtitle={kind}
    why={play.why(spot)}
    {place}
    onclose={() => (play.peek = null)}
    onopen={() => play.read([spot])}
  >
    {#snippet face()}<div><Portrait ref={spot.ref} /></div>{/snippet}
    <Details {spot} brief />
  </Glance>
{/if}

<style>
  div {
    display: grid;
    font-size: 1rem;
  }
</style>
