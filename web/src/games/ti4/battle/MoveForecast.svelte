<!-- @component The odds before a move: in space if anything waits there, and on each planet that is held. -->
<script lang="ts">
  import { combatants, forcesIn, only, size } from "../map/forces";
  import type { Play } from "../play.svelte";
  import type { Force } from "../view";
  import Forecast from "./Forecast.svelte";

  interface Props {
    play: Play;
    seat: number;
    system: string;
    /** The system's space area once all have arrived. */
    ships: Force;
    underFire: boolean;
  }

  let { play, seat, system, ships, underFire }: Props = $props();
  const { view, catalogue } = $derived(play);
  const attacker = $derived({ seat, force: ships });
  const landing = $derived(only(ships, (piece) => piece === "infantry"));

  function defenderOf(area: string) {
    return forcesIn(view, area)
      .map((it) => ({ seat: it.seat, force: combatants(catalogue, area, it.force) }))
      .find((it) => it.seat !== seat && size(it.force));
  }

  const defender = $derived(defenderOf(system));
</script>

{#if defender || underFire}
  {const question = $derived({ area: system, ships })}
  <Forecast {play} kind={defender ? "move" : "cannon"} area={system} {question} {attacker} {defender} />
{/if}
{#each size(landing) ? (catalogue.systems[system]?.planets ?? []) : [] as area (area)}
  {const garrison = $derived(defenderOf(area))}
  {#if garrison}
    <Forecast
      {play}
      kind="landing"
      {area}
      question={{ area, ships, landing }}
      {attacker}
      defender={garrison}
    />
  {/if}
{/each}
