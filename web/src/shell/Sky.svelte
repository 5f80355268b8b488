<!-- @component The space over a table, through which a game flies its pieces while each event is current. -->
<script lang="ts" generics="Trip">
  import { untrack, type Snippet } from "svelte";
  import type { Moment, Session } from "./game";

  interface Props {
    session: Pick<Session, "current">;
    /** Called before the table changes, while what leaves is still in its place. */
    launch(moment: Moment): Trip[] | Promise<Trip[]>;
    /** Draws a trip, and calls `land` when it is over. */
    children: Snippet<[trip: Trip, land: () => void]>;
  }

  let { session, launch, children }: Props = $props();
  let trips = $state.raw<Trip[]>([]);

  async function takeOff(moment: Moment): Promise<void> {
    const launched = await launch(moment);
    trips = [...trips, ...launched];
  }

  $effect.pre(() => {
    const moment = session.current;
    if (moment) untrack(() => void takeOff(moment));
  });
</script>

<div aria-hidden="true">
  {#each trips as trip (trip)}
    {@render children(trip, () => (trips = trips.filter((other) => other !== trip)))}
  {/each}
</div>

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: 10;
    overflow: clip;
    pointer-events: none;
  }
</style>
