<!-- @component The table of Race for the Galaxy. -->
<script lang="ts">
  import { onDestroy, tick } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import Dialog from "../../shared/Dialog.svelte";
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import EndScreen from "../../shell/EndScreen.svelte";
  import Log from "../../shell/Log.svelte";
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
  import { verdict } from "./verdict";
  import type { RaceSession } from "./view";

  const LIT_MS = 3000;

  let { session }: { session: RaceSession } = $props();
  const play = setPlay(new Play(() => session));

  const roomForLog = new MediaQuery("(width >= 1100px) and (height >= 560px)");
  const roomToSpare = new MediaQuery("width >= 1400px");
  let logWanted = $state<boolean>();
  const logOpen = $derived(
    logWanted ?? (roomForLog.current && (roomToSpare.current || play.seats.length < 4)),
  );
  // Where the log is out of sight, a dot says that it holds moves made since the player left.
  let readTo = $state<number | null>(null);
  const missed = $derived(session.leftAt !== readTo);
  $effect(() => {
    if (logOpen) readTo = session.leftAt;
  });

  let dimming: ReturnType<typeof setTimeout> | undefined;
  onDestroy(() => clearTimeout(dimming));

  /** The log's sheet covers the table, so it makes way for the cards of a line. */
  async function showPieces(pieces: readonly string[]): Promise<void> {
    logWanted = false;
    play.pointed = pieces;
    clearTimeout(dimming);
    dimming = setTimeout(() => (play.pointed = []), LIT_MS);
    await tick();
    document.querySelector("[data-card] > .lit")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  let rulesOpen = $state(false);
  let resultsOpen = $state(true);
</script>

<div class={["table", { phone: play.phone.current }]}>
  <Flights />
  <div class="top">
    <PhaseStrip />
    <div class="side">
      <Supply />
      <button
        class="button quiet round"
        aria-label={t("rftg-rules")}
        title={t("rftg-rules")}
        onclick={() => (rulesOpen = true)}
      >
        <Icon name="help" size={22} />
      </button>
      <button
        class="button quiet round"
        aria-label={t("log-title")}
        title={t("log-title")}
        aria-expanded={logOpen}
        onclick={() => (logWanted = !logOpen)}
      >
        <Icon name="log" size={22} />
        {#if missed}<i class="missed" title={t("log-since-you-left")}></i>{/if}
      </button>
    </div>
  </div>
  <div class="middle">
    <Board />
    {#if logOpen && roomForLog.current}
      <div class="log panel"><Log {session} onpoint={(pieces) => (play.pointed = pieces)} /></div>
    {/if}
  </div>
  <Dock onresults={() => (resultsOpen = true)} />
</div>

<Peek />
<Dialog open={logOpen && !roomForLog.current} title={t("log-title")} onclose={() => (logWanted = false)}>
  <div class="log-sheet"><Log {session} onpress={showPieces} /></div>
</Dialog>
<Dialog open={rulesOpen} title={t("rftg-rules")} onclose={() => (rulesOpen = false)}><RulesSummary /></Dialog>
<div class="narrow">
  <Dialog
    open={play.scoreOf !== null}
    title={t("rftg-score-title", { name: session.nameOf(play.scoreOf ?? 0) })}
    onclose={() => (play.scoreOf = null)}
  >
    <Breakdown seats={[play.scoreOf ?? 0]} />
  </Dialog>
</div>
<EndScreen {session} open={resultsOpen} onclose={() => (resultsOpen = false)} reason={verdict(session)}>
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

  .log {
    flex: 0 0 clamp(14rem, 17vw, 22rem);
    overflow: hidden;
  }

  .missed {
    width: 9px;
    height: 9px;
    margin: -20px -3px 0 -14px;
    border-radius: 50%;
    background: var(--gold);
  }

  .log-sheet {
    height: 68dvh;
  }

  .narrow {
    --dialog-width: 28rem;
    display: contents;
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
