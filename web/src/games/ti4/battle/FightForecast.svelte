<!-- @component The odds in the battle tray: of the position now or, during playback, as each round began. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { areasOf } from "../map/forces";
  import type { Play } from "../play.svelte";
  import { playerAt, systemOf, type Force } from "../view";
  import Forecast from "./Forecast.svelte";

  interface Props {
    play: Play;
    area: string;
    round: number;
    /** Where the battle begins in the log. */
    index: number;
    /** The attacker first. */
    sides: { seat: number; force: Force }[];
  }

  let { play, area, round, index, sides }: Props = $props();
  const { view, catalogue, session } = $derived(play);
  const [attacker, defender] = $derived(sides);

  function past(seat: number) {
    const { units, exhausted } = playerAt(view, seat);
    const areas = areasOf(catalogue, systemOf(catalogue, area));
    return { seat, units: Object.fromEntries(areas.map((it) => [it, units[it] ?? {}])), exhausted };
  }

  /** The server is ahead of playback, and its own odds would give the end away. */
  const question = $derived.by(() => {
    if (!session.behind) return {};
    if (session.current?.event.key !== "combat_round" || !attacker || !defender) return undefined;
    // A replay cannot tell infantry that fight as ships from cargo.
    if (untrack(() => session.log.slice(index).some(({ key }) => key === "enlisted"))) return undefined;
    return { area, replay: { round, attacker: past(attacker.seat), defender: past(defender.seat) } };
  });
</script>

{#if attacker && defender}<Forecast {play} kind="fight" {area} {question} {attacker} {defender} />{/if}
