<!-- @component Flies tiles and tokens over the table while each event is current. -->
<script lang="ts">
  import { tick } from "svelte";
  import { firstInSight, type Anchor } from "../../../shared/anchors";
  import Glyphs from "../../../shared/glyphs/Glyphs.svelte";
  import type { Moment } from "../../../shell/game";
  import Sky from "../../../shell/Sky.svelte";
  import { read } from "../events";
  import { getPlay } from "../play.svelte";
  import TileFace from "../tiles/TileFace.svelte";
  import { flightsOf, type Flight } from "./flights";

  type Trip = Flight & { start: Anchor; end: Anchor; delay: number; duration: number };

  /** A tile grows to this width on its way, so that even a rival's can be read. */
  const WIDE = 120;
  const play = getPlay();

  async function launch({ event, duration }: Moment): Promise<Trip[]> {
    const flights = flightsOf(read(event), play.view.action);
    // Before the table changes for where things leave from, and after it for where they land.
    const starts = flights.map(({ from }) => firstInSight(from));
    await tick();
    return flights.flatMap((flight, at): Trip[] => {
      const [start, end] = [starts[at], firstInSight(flight.to)];
      const delay = (duration * 0.4 * at) / flights.length;
      return start && end ? [{ ...flight, start, end, delay, duration: duration * 1.15 }] : [];
    });
  }

  function fly(node: HTMLElement, trip: Trip, land: () => void): void {
    const { cargo, start, end, delay, duration } = trip;
    const scale = ({ element, width }: Anchor) => {
      if (typeof cargo !== "string") return 0.8;
      return element.matches("[data-card]") ? Math.min(1, width / WIDE) : 0.25;
    };
    const pose = (x: number, y: number, size: number) => ({
      transform: `translate(${x}px, ${y}px) scale(${size})`,
    });
    const midway = pose((start.x + end.x) / 2, (start.y + end.y) / 2 - 14, 1.1);
    const path = [pose(start.x, start.y, scale(start)), midway, pose(end.x, end.y, scale(end))];
    node.animate(path, { delay, duration, fill: "both", easing: "ease-in-out" }).onfinish = land;
    const piece = end.element.matches("[data-card], [data-anchor^='good:']");
    if (trip.becomes && piece) end.element.animate({ opacity: [0, 0] }, delay + duration);
  }
</script>

<Sky session={play.session} {launch}>
  {#snippet children(trip, land)}
    <div class="flight" style:--wide="{WIDE}px" {@attach (node) => fly(node, trip, land)}>
      {#if typeof trip.cargo === "string"}
        {const tile = $derived(play.tile(trip.cargo))}
        <div class={["tile", tile.type]}><TileFace {tile} /></div>
      {:else}
        <Glyphs glyphs={[trip.cargo]} />
      {/if}
    </div>
  {/snippet}
</Sky>

<style>
  /* A point, on which its cargo is centred. */
  .flight {
    --glyph: 28px;
    position: absolute;
    display: grid;
    place-content: center;
    width: 0;
    height: 0;

    & > :global(svg) {
      max-width: none;
    }
  }

  .tile {
    width: var(--wide);
    border-radius: 8px;
    aspect-ratio: 1 / 1.35;
  }

  .development {
    box-shadow: var(--shadow);
    aspect-ratio: 1;
  }
</style>
