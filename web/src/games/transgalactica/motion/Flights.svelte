<!-- @component Flies workers, resources, tokens and cards over the table while each event is current. -->
<script lang="ts">
  import { firstInSight, type Anchor } from "../../../shared/anchors";
  import type { Moment } from "../../../shell/game";
  import SeatName from "../../../shell/SeatName.svelte";
  import Sky from "../../../shell/Sky.svelte";
  import Portrait from "../cards/Portrait.svelte";
  import { getPlay } from "../play.svelte";
  import Figure from "../signs/Figure.svelte";
  import Glyphs from "../signs/Glyphs.svelte";
  import { flightsOf, type Flight } from "./flights";

  type Trip = Flight & { start: Anchor; end: Anchor; stop?: Anchor; seat: number; duration: number };

  /** The viewer's own events are cut short, and their flights would only flicker. */
  const SHORTEST_MS = 380;

  const play = getPlay();

  function launch({ event, duration }: Moment): Trip[] {
    return flightsOf(event, play.session.seat).flatMap((flight): Trip[] => {
      const [start, end] = [firstInSight(flight.from), firstInSight(flight.to)];
      if (!start || !end) return [];
      const stop =
        flight.shown && event.args.seat !== play.session.seat ? firstInSight(["table"]) : undefined;
      const length = Math.max(SHORTEST_MS, duration) * (stop ? 1.6 : 1);
      return [{ ...flight, start, end, stop, seat: Number(event.args.seat), duration: length }];
    });
  }

  const pose = ({ x, y }: Anchor, scale: number, opacity: number, offset: number) => ({
    transform: `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${scale})`,
    easing: "ease-in-out",
    opacity,
    offset,
  });

  function fly(node: HTMLElement, trip: Trip, land: () => void): void {
    const { start, end, stop, duration } = trip;
    const middle = stop
      ? [pose(stop, 1.4, 1, 0.22), pose(stop, 1.4, 1, 0.78)]
      : [pose(start, 1, 1, 0.12), pose(end, 0.8, 1, 0.88)];
    const flying = node.animate([pose(start, 0.5, 0, 0), ...middle, pose(end, 0.5, 0, 1)], {
      duration,
      fill: "both",
    });
    flying.onfinish = land;
  }
</script>

<Sky session={play.session} {launch}>
  {#snippet children(trip, land)}
    {const { cargo, seat } = $derived(trip)}
    <div class="flight" {@attach (node) => fly(node, trip, land)}>
      {#if trip.stop}<div class="owner"><SeatName session={play.session} {seat} /></div>{/if}
      {#if "glyphs" in cargo}
        <div class="goods"><Glyphs glyphs={cargo.glyphs} /></div>
      {:else if "figure" in cargo}
        <div class="figure"><Figure kind={cargo.figure} {seat} /></div>
      {:else}
        <div class="piece"><Portrait ref={cargo.ref} /></div>
      {/if}
    </div>
  {/snippet}
</Sky>

<style>
  .flight {
    position: absolute;
    top: 0;
    left: 0;
    display: grid;
    gap: 3px;
    justify-items: center;
    filter: drop-shadow(0 2px 6px #000);
  }

  .goods,
  .owner {
    --wrap: nowrap;
    display: flex;
    padding: 0.15em 0.5em;
    border: 1px solid var(--line-strong);
    border-radius: 1em;
    background: var(--surface);
    font-weight: 600;
  }

  .goods {
    font-size: 22px;
  }

  .figure {
    --sign: 40px;
  }

  .piece {
    font-size: 14px;
  }
</style>
