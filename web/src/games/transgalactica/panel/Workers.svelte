<!-- @component The workers that a player can still place this round. -->
<script lang="ts">
  import { times } from "../../../shared/random";
  import { getPlay } from "../play.svelte";
  import Figure from "../signs/Figure.svelte";
  import { playerAt, type Worker } from "../view";

  let { seat }: { seat: number } = $props();
  const play = getPlay();

  const ready = $derived.by((): Worker[] => {
    const { captains, ready_crew, ready_lieutenant } = playerAt(play.view, seat).workers;
    return [
      ...times<Worker>(captains, () => "captain"),
      ...times<Worker>(Number(ready_lieutenant), () => "lieutenant"),
      ...times<Worker>(ready_crew, () => "crew"),
    ];
  });
</script>

<span class="workers">
  {#each ready as kind, at (at)}<span class={kind}><Figure {kind} {seat} /></span>{/each}
</span>

<style>
  .workers {
    --sign: 1.25em;
    display: flex;
    min-width: 0;
    min-height: var(--sign);
    padding-right: 0.7em;
  }

  /* They close ranks when there is no room. */
  .workers > span {
    flex: 0 1 1.05em;
    width: 1.05em;
    min-width: 0;
  }

  .workers > .crew {
    flex-basis: 0.8em;
  }

  .workers > span > :global(*) {
    width: var(--sign);
  }
</style>
