<!-- @component The table of Transgalactica. A wide screen shows all of it, and a narrow one a page at a time. -->
<script lang="ts">
  import Dialog from "../../shared/Dialog.svelte";
  import { t } from "../../shared/i18n.svelte";
  import EndScreen from "../../shell/EndScreen.svelte";
  import LogButton from "../../shell/LogButton.svelte";
  import LogPlace from "../../shell/LogPlace.svelte";
  import { LogState } from "../../shell/logState.svelte";
  import RulesButton from "../../shell/RulesButton.svelte";
  import ScoreDialog from "../../shell/ScoreDialog.svelte";
  import Actions from "./board/Actions.svelte";
  import Draft from "./board/Draft.svelte";
  import Players from "./board/Players.svelte";
  import Senate from "./board/Senate.svelte";
  import Tracks from "./board/Tracks.svelte";
  import { setShelf } from "./cards/shelf";
  import Breakdown from "./dialogs/Breakdown.svelte";
  import Look from "./dialogs/Look.svelte";
  import Peek from "./dialogs/Peek.svelte";
  import RulesSummary from "./dialogs/RulesSummary.svelte";
  import Ask from "./dock/Ask.svelte";
  import SkipFollows from "./dock/SkipFollows.svelte";
  import Tabs from "./dock/Tabs.svelte";
  import StarMap from "./map/StarMap.svelte";
  import Flights from "./motion/Flights.svelte";
  import ControlPanel from "./panel/ControlPanel.svelte";
  import Hold from "./panel/Hold.svelte";
  import Holdings from "./panel/Holdings.svelte";
  import Workers from "./panel/Workers.svelte";
  import { Play, setPlay } from "./play.svelte";
  import { isDrafting, type GalaxySession } from "./view";
  import { say, ui } from "./words";
  import { zoneOf } from "./zones";

  let { session }: { session: GalaxySession } = $props();
  const play = setPlay(new Play(() => session));
  setShelf(play);
  const narrow = $derived(play.narrow.current);
  const drafting = $derived(isDrafting(play.view));
  /** A spectator looks over the shoulder of whoever has the turn. */
  const panelSeat = $derived(session.seat ?? play.view.active ?? 0);

  const log = new LogState({
    beside: () => !narrow,
    usual: () => true,
    light(pieces, pressed) {
      play.pointed = pieces;
      if (pressed) play.zone = pieces.map((it) => zoneOf(it, play.view)).find(Boolean) ?? play.zone;
    },
  });

  let rulesOpen = $state(false);
  let resultsOpen = $state(true);
  const reason = $derived(
    session.result ? t("end-reason", { endings: say(`ending-${session.result.endings[0]}`) }) : undefined,
  );
</script>

{#snippet tools()}
  <RulesButton onclick={() => (rulesOpen = true)} />
  <LogButton {session} {log} />
{/snippet}

{#snippet draft()}
  <Draft />
  {#if session.seat !== null}<Holdings seat={session.seat} />{/if}
{/snippet}

<div class={["table", { narrow }]}>
  <Flights />
  <div class="line">
    <Players />
    {#if !narrow}{@render tools()}{/if}
  </div>
  {#if narrow}
    {#key play.zone}
      <div class="column page" data-anchor="table" data-scroller>
        {#if play.zone === "draft"}
          {@render draft()}
        {:else if play.zone === "map"}
          <Actions /><StarMap />
        {:else if play.zone === "tracks"}
          <Tracks />
        {:else if play.zone === "senate"}
          <Senate />
        {:else}
          <ControlPanel seat={panelSeat} />
        {/if}
      </div>
    {/key}
    <div class="dock">
      <div class="line"><Tabs />{@render tools()}</div>
      {#if session.seat !== null}
        <div class="line own">
          <Hold seat={session.seat} />
          <span class="workers"><Workers seat={session.seat} /></span>
          <SkipFollows />
        </div>
      {/if}
      <Ask onresults={() => (resultsOpen = true)} />
    </div>
    <LogPlace {session} {log} />
  {:else}
    <div class="middle" data-anchor="table">
      <div class="column left"><StarMap /><LogPlace {session} {log} /></div>
      <div class="column page" data-scroller>
        {#if !drafting}<Actions />{/if}
        <Tracks />
        <Senate />
        {#if drafting}{@render draft()}{:else}<ControlPanel seat={panelSeat} />{/if}
      </div>
    </div>
    <div class="line bar">
      {#if session.seat !== null}<SkipFollows />{/if}
      <Ask onresults={() => (resultsOpen = true)} />
    </div>
  {/if}
</div>

<Peek />
<Dialog open={rulesOpen} title={t("rules-title")} onclose={() => (rulesOpen = false)}>
  <RulesSummary />
</Dialog>
<div class="sized" style:--dialog-width="54rem">
  <Dialog
    open={play.panelOf !== null}
    title={ui("panel-of", { name: session.nameOf(play.panelOf ?? 0) })}
    onclose={() => (play.panelOf = null)}
  >
    <ControlPanel seat={play.panelOf ?? 0} apart />
    {#if narrow}<Breakdown seats={[play.panelOf ?? 0]} />{/if}
  </Dialog>
</div>
<ScoreDialog {session} bind:seat={play.scoreOf} {Breakdown} />
<EndScreen {session} open={resultsOpen} onclose={() => (resultsOpen = false)} {reason}>
  {#snippet breakdown()}<Breakdown seats={play.seats} />{/snippet}
</EndScreen>
<Look />

<style>
  .table {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 8px;
    height: calc(100dvh - var(--top-bar));
    min-height: 31rem;
    padding: 6px 10px max(6px, env(safe-area-inset-bottom));
    overflow: clip;
  }

  .line,
  .column {
    display: flex;
    gap: 6px;
    min-width: 0;
  }

  .line {
    align-items: center;
  }

  .bar {
    align-items: stretch;
  }

  .column {
    flex-direction: column;
    min-height: 0;
  }

  .middle {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 2fr) minmax(49rem, 3fr);
    gap: 10px;
  }

  .left > :global(.log) {
    flex: 0 0 clamp(6rem, 16dvh, 14rem);
    border-radius: 12px;
  }

  /* The padding keeps the pieces' glow from being cut off. */
  .page {
    justify-content: space-between;
    margin: -8px -6px -4px;
    padding: 8px 6px 4px;
    overflow: hidden auto;
    scrollbar-width: thin;
  }

  .sized {
    display: contents;
  }

  .narrow {
    --skip: 6rem;
    padding-inline: 6px;
  }

  .narrow .page {
    gap: 8px;
    justify-content: start;
  }

  .dock {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }

  .dock .line {
    gap: 2px;
  }

  .workers {
    flex: 1;
    min-width: 0;
    font-size: 18px;
  }

  /* A phone on its side: the page on the left, and the rest beside it. */
  @media (height < 560px) and (width >= 640px) {
    .narrow {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 23.5rem;
      min-height: 0;
    }

    .narrow > .line,
    .narrow .dock {
      grid-column: 2;
    }

    .narrow .page {
      grid-area: 1 / 1 / span 2;
    }

    .narrow .dock {
      align-content: safe end;
      overflow-y: auto;
    }
  }
</style>
