<!-- @component The table of Race for the Galaxy. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import Dialog from "../../shared/Dialog.svelte";
  import { t } from "../../shared/i18n.svelte";
  import EndScreen from "../../shell/EndScreen.svelte";
  import { LogState } from "../../shell/logState.svelte";
  import LogButton from "../../shell/LogButton.svelte";
  import LogPlace from "../../shell/LogPlace.svelte";
  import RulesButton from "../../shell/RulesButton.svelte";
  import ScoreDialog from "../../shell/ScoreDialog.svelte";
  import { verdict } from "../../shell/verdict";
  import Board from "./board/Board.svelte";
  import PhaseStrip from "./board/PhaseStrip.svelte";
  import Supply from "./board/Supply.svelte";
  import Breakdown from "./dialogs/Breakdown.svelte";
  import CardDialog from "./dialogs/CardDialog.svelte";
  import Explanation from "./dialogs/Explanation.svelte";
  import Peek from "./dialogs/Peek.svelte";
  import RulesSummary from "./dialogs/RulesSummary.svelte";
  import Dock from "./dock/Dock.svelte";
  import Flights from "./motion/Flights.svelte";
  import { Play, setPlay } from "./play.svelte";
  import { playerAt, type RaceSession } from "./view";

  let { session }: { session: RaceSession } = $props();
  const play = setPlay(new Play(() => session));

  const roomForLog = new MediaQuery("(width >= 1100px) and (height >= 560px)");
  const roomToSpare = new MediaQuery("width >= 1400px");
  const log = new LogState({
    beside: () => roomForLog.current,
    usual: () => roomToSpare.current || play.seats.length < 4,
    light: (pieces) => (play.pointed = pieces),
  });

  const reason = $derived(verdict(session, (seat) => playerAt(play.view, seat).score.tiebreak));
  let rulesOpen = $state(false);
  let resultsOpen = $state(true);
</script>

<div class={["table", { phone: play.phone.current }]}>
  <Flights />
  <div class="top">
    <PhaseStrip />
    <div class="side">
      <Supply />
      <RulesButton onclick={() => (rulesOpen = true)} />
      <LogButton {session} {log} />
    </div>
  </div>
  <div class="middle">
    <Board />
    <LogPlace {session} {log} />
  </div>
  <Dock onresults={() => (resultsOpen = true)} />
</div>

<Peek />
<Dialog open={rulesOpen} title={t("rules-title")} onclose={() => (rulesOpen = false)}>
  <RulesSummary />
</Dialog>
<ScoreDialog {session} bind:seat={play.scoreOf} {Breakdown} />
<EndScreen {session} open={resultsOpen} onclose={() => (resultsOpen = false)} {reason}>
  {#snippet breakdown()}<Breakdown seats={play.seats} />{/snippet}
</EndScreen>
<Explanation />
<CardDialog />

<style>
  .table {
    --gap: 0.6rem;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--gap);
    height: calc(100dvh - var(--top-bar));
    min-height: 31rem;
    padding: var(--gap) 0.75rem max(var(--gap), env(safe-area-inset-bottom));
    overflow: clip;
  }

  .phone {
    --gap: 0.35rem;
    padding-inline: 0.4rem;
  }

  .top,
  .middle,
  .side {
    display: flex;
    gap: var(--gap);
    min-width: 0;
  }

  .side {
    gap: 0;
    align-items: center;
  }

  @media (width < 1000px) {
    .top {
      flex-direction: column-reverse;
      gap: 0;
    }

    .table {
      padding-top: 0;
    }
  }

  @media (640px <= width < 1000px) and (height < 560px) {
    .table {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
      grid-auto-columns: minmax(0, 1fr);
      min-height: 0;
    }

    .top,
    .middle {
      grid-column: 1;
    }
  }
</style>
