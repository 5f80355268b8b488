<!-- @component The table of New Frontiers. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import EndScreen from "../../shell/EndScreen.svelte";
  import LogButton from "../../shell/LogButton.svelte";
  import LogPlace from "../../shell/LogPlace.svelte";
  import { LogState } from "../../shell/logState.svelte";
  import RulesButton from "../../shell/RulesButton.svelte";
  import { verdict } from "../../shell/verdict";
  import Ask from "./Ask.svelte";
  import Actions from "./board/Actions.svelte";
  import Board from "./board/Board.svelte";
  import Meters from "./board/Meters.svelte";
  import Track from "./board/Track.svelte";
  import Breakdown from "./dialogs/Breakdown.svelte";
  import Explanation from "./dialogs/Explanation.svelte";
  import Peek from "./dialogs/Peek.svelte";
  import TileDialog from "./dialogs/TileDialog.svelte";
  import Flights from "./motion/Flights.svelte";
  import { Play, setPlay } from "./play.svelte";
  import { playerAt, type FrontiersSession } from "./view";

  let { session }: { session: FrontiersSession } = $props();
  const play = setPlay(new Play(() => session));
  play.tab = play.session.seat;

  const roomForLog = new MediaQuery("(width >= 1200px) and (height >= 560px)");
  const roomToSpare = new MediaQuery("width >= 1400px");
  const log = new LogState({
    beside: () => roomForLog.current,
    usual: () => roomToSpare.current,
    light(pieces, pressed) {
      play.pointed = pieces;
      const seat = Number.parseInt(pieces[0] ?? "");
      if (pressed && !Number.isNaN(seat)) play.tab = seat;
    },
  });

  const tabbed = $derived(play.tabbed.current);
  const reason = $derived(verdict(session, (seat) => playerAt(play.view, seat).score.tiebreak));
  let resultsOpen = $state(true);
</script>

<div class={["table", { tabbed }]}>
  <Flights />
  <div class="top">
    {#if !tabbed}<Actions />{/if}
    <Track />
    <Meters />
    <div class="tools">
      <RulesButton onclick={() => (play.topic = { about: "rules" })} />
      <LogButton {session} {log} />
    </div>
  </div>
  <div class="middle"><Board /><LogPlace {session} {log} /></div>
  <div class="dock">
    {#if tabbed}<Actions />{/if}
    <Ask onresults={() => (resultsOpen = true)} />
  </div>
</div>

<Peek />
<EndScreen {session} open={resultsOpen} onclose={() => (resultsOpen = false)} {reason}>
  {#snippet breakdown()}<Breakdown seats={play.seats} />{/snippet}
</EndScreen>
<Explanation />
<TileDialog />

<style>
  .table {
    --gap: 0.55rem;
    --log-width: 15vw;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--gap);
    height: calc(100dvh - var(--top-bar));
    padding: 0.65rem 0.75rem max(var(--gap), env(safe-area-inset-bottom));
    overflow: clip;
  }

  .top,
  .middle {
    display: flex;
    gap: var(--gap);
    min-width: 0;
  }

  .tools {
    display: flex;
    align-items: center;
  }

  .dock {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    align-content: end;
  }

  .tabbed {
    --gap: 0.3rem;
    --disc: 20px;
    --track-gap: 2px;
    --meters: 1 1 0;
    padding: 0.15rem 0.45rem max(0.3rem, env(safe-area-inset-bottom));

    & .tools {
      margin: 0 -0.4rem 0 -0.2rem;
    }

    & .dock {
      padding-top: 0.3rem;
    }
  }

  /* A phone on its side: the actions and the prompt are the right half of the table. */
  @media (width >= 640px) and (height < 560px) {
    .table {
      grid-template: "middle top" auto "middle dock" minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
      column-gap: 0.7rem;
    }

    .top {
      grid-area: top;
    }

    .middle {
      grid-area: middle;
    }

    .dock {
      grid-area: dock;
    }
  }
</style>
