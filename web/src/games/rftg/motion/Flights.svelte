<!-- @component Flies cards, goods and chips over the table while each event is current. -->
<script lang="ts">
  import { tick } from "svelte";
  import { firstInSight } from "../../../shared/anchors";
  import type { Moment } from "../../../shell/game";
  import SeatName from "../../../shell/SeatName.svelte";
  import Sky from "../../../shell/Sky.svelte";
  import ActionCard from "../cards/ActionCard.svelte";
  import CardBack from "../cards/CardBack.svelte";
  import CardFace from "../cards/CardFace.svelte";
  import Glyphs from "../../../shared/glyphs/Glyphs.svelte";
  import { read } from "../events";
  import { getPlay } from "../play.svelte";
  import { flightsOf, type Flight } from "./flights";

  interface Place {
    x: number;
    y: number;
    width: number;
    card?: Element;
  }
  type Trip = Flight & {
    start: Place;
    end: Place;
    stop?: Place;
    seat?: number;
    delay: number;
    duration: number;
  };

  const LARGE = 150;
  const SMALL = 30;
  /** A trip outlasts its event a little, so that one flows into the next. */
  const OVERLAP = 1.35;

  const play = getPlay();

  function locate(anchors: string[]): Place | undefined {
    const found = firstInSight(anchors);
    if (!found) return undefined;
    const { x, y, width, element } = found;
    return element.matches("[data-card]") ? { x, y, width, card: element } : { x, y, width: SMALL };
  }

  /** Where things leave from is measured before the table changes, and where they land, after. */
  async function launch({ event, duration }: Moment): Promise<Trip[]> {
    const told = read(event);
    const seat = "seat" in told ? told.seat : undefined;
    const flights = flightsOf(told, play.session.seat);
    const starts = flights.map(({ from }) => locate(from));
    await tick();
    return flights.flatMap((flight, at): Trip[] => {
      const [start, end, centre] = [starts[at], locate(flight.to), flight.via && locate(flight.via)];
      if (!start || !end) return [];
      const aside = (at - (flights.length - 1) / 2) * (LARGE + 8);
      const stop = centre && { x: centre.x + aside, y: centre.y, width: LARGE };
      const delay = stop ? 0 : (duration * 0.5 * at) / flights.length;
      return [{ ...flight, start, end, stop, seat, delay, duration: duration * (stop ? 1.7 : OVERLAP) }];
    });
  }

  function pose({ x, y, width }: Place, turn = 0) {
    return {
      transform: `translate(${x}px, ${y}px) scale(${width / LARGE}) rotateY(${turn}deg)`,
      easing: "ease-in-out",
    };
  }

  function fly(node: HTMLElement, trip: Trip, land: () => void): void {
    const { start, end, stop, delay, duration } = trip;
    const path = stop
      ? [
          pose(start, start.card ? 0 : 180),
          { ...pose(stop), offset: 0.28 },
          { ...pose(stop), offset: 0.72 },
          pose(end),
        ]
      : [pose(start), pose(end)];
    const flying = node.animate(path, { delay, duration, fill: "both" });
    flying.onfinish = land;
    if (trip.becomes) end.card?.animate({ opacity: [0, 0] }, delay + duration);
  }
</script>

<Sky session={play.session} {launch}>
  {#snippet children(trip, land)}
    {const { cargo } = $derived(trip)}
    <div class="flight" style:--large="{LARGE}px" {@attach (node) => fly(node, trip, land)}>
      <div class={["side", { chip: cargo.is === "chip" }]}>
        {#if cargo.is === "card"}
          <CardFace card={play.card(cargo.id)} />
        {:else if cargo.is === "action"}
          <ActionCard action={cargo.action} />
        {:else if cargo.is === "chip"}
          <Glyphs glyphs={[{ is: "vp", text: "1" }]} />
        {:else}
          <CardBack />
        {/if}
        {#if trip.stop && trip.seat !== undefined}<div class="owner">
            <SeatName session={play.session} seat={trip.seat} />
          </div>{/if}
      </div>
      {#if trip.stop}<div class="side reverse"><CardBack /></div>{/if}
    </div>
  {/snippet}
</Sky>

<style>
  .flight {
    position: absolute;
    top: calc(var(--large) * -0.7);
    left: calc(var(--large) * -0.5);
    display: grid;
    width: var(--large);
    height: calc(var(--large) * 1.4);
    transform-style: preserve-3d;
  }

  .side {
    position: relative;
    grid-area: 1 / 1;
    border-radius: 7% / 5%;
    box-shadow: var(--shadow);
    backface-visibility: hidden;
  }

  .owner {
    position: absolute;
    bottom: calc(100% + 4px);
    left: 50%;
    max-width: 100%;
    padding: 0.1rem 0.7rem;
    border: 1px solid var(--line-strong);
    border-radius: 1em;
    background: var(--surface);
    font-weight: 600;
    translate: -50%;
  }

  .reverse {
    rotate: y 180deg;
  }

  .chip {
    --glyph: var(--large);
    place-self: center;
    box-shadow: none;
  }
</style>
