<!-- @component Every player's score in its parts, for the end screen. -->
<script lang="ts">
  import Amount from "../cards/Amount.svelte";
  import Who from "../cards/Who.svelte";
  import type { Play } from "../play.svelte";
  import { factionName } from "../words";
  import ScoreParts from "./ScoreParts.svelte";

  let { play }: { play: Play } = $props();
  const won = (seat: number) => Number(play.session.result?.winners.includes(seat) ?? false);
  const ranking = $derived(
    [...play.view.players.entries()].sort(
      ([a, one], [b, other]) => won(b) - won(a) || other.points - one.points,
    ),
  );
</script>

{#each ranking as [seat, { faction, points }] (seat)}
  <section>
    <h3>
      <Who {play} {seat} /> <small>{factionName(faction)}</small>
      <Amount sign="points" value={points} />
    </h3>
    <ScoreParts {play} {seat} />
  </section>
{/each}

<style>
  section {
    display: grid;
    gap: 0.4rem;
    padding: 0.6rem 0;
    border-top: 1px solid var(--line);
  }

  h3 {
    display: flex;
    gap: 0.5em;
    align-items: center;
    font-size: 1rem;
  }

  small {
    flex: 1;
    color: var(--text-muted);
    font-weight: 400;
  }
</style>
