<!-- @component The table of Twilight Imperium. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import Dialog from "../../shared/Dialog.svelte";
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import Asking from "../../shell/Asking.svelte";
  import EndScreen from "../../shell/EndScreen.svelte";
  import Log from "../../shell/Log.svelte";
  import LogButton from "../../shell/LogButton.svelte";
  import LogPlace from "../../shell/LogPlace.svelte";
  import { LogState } from "../../shell/logState.svelte";
  import Tray from "./battle/Tray.svelte";
  import Council from "./council/Council.svelte";
  import { decisions as board } from "./decisions/board";
  import { decisions as cards } from "./decisions/cards";
  import { placed } from "./decisions/decision";
  import Fallback from "./decisions/Fallback.svelte";
  import Galaxy from "./map/Galaxy.svelte";
  import LooseTiles from "./map/LooseTiles.svelte";
  import Breakdown from "./panels/Breakdown.svelte";
  import Hand from "./panels/Hand.svelte";
  import Look from "./panels/Look.svelte";
  import Players from "./panels/Players.svelte";
  import Side from "./panels/Side.svelte";
  import { Play } from "./play.svelte";
  import Sheet from "./Sheet.svelte";
  import Trade from "./trade/Trade.svelte";
  import type { ImperiumSession } from "./view";

  let { session }: { session: ImperiumSession } = $props();
  const play = new Play(() => session);
  const phone = $derived(play.phone.current);
  const wide = new MediaQuery("width >= 1250px");

  const prompt = $derived(play.plan.answering ? null : session.prompt);
  const decision = $derived(prompt && placed({ ...cards, ...board }[prompt.kind] ?? Fallback, prompt));
  const place = $derived(phone && decision?.place === "column" ? "tray" : decision?.place);

  $effect.pre(() => {
    void prompt?.id;
    untrack(() => play.clear());
  });
  $effect(() => {
    if (session.prompt && !session.busy) play.plan.resume();
  });

  let resultsOpen = $state(true);
  const log = new LogState({
    beside: () => false,
    usual: () => false,
    light: (areas) => (play.pointed = areas),
  });

  const reason = $derived.by(() => {
    const [ending, winner] = [session.result?.endings[0], session.result?.winners[0] ?? 0];
    const facts = { name: session.nameOf(winner), points: play.view.points_to_win };
    return ending && t(`ti4-board-ending-${ending}`, facts);
  });
</script>

{#snippet asked()}
  {#if prompt && decision}{#key prompt.id}<decision.component {play} {prompt} />{/key}{/if}
{/snippet}

<div class={["table", { phone, wide: wide.current }]}>
  <div class="players slot"><Players {play} /></div>
  <div class="middle">
    {#if !phone}
      <div class="column">
        <Tray {play} />
        {#if place === "column"}<div class="decision slot panel">{@render asked()}</div>{/if}
        {#if play.you?.tiles.length && prompt?.kind !== "lay_tile"}
          <div class="decision panel"><LooseTiles {play} tiles={play.you.tiles} /></div>
        {/if}
        <div class="log panel"><Log {session} onpoint={(areas) => (play.pointed = areas)} /></div>
      </div>
    {/if}
    <div class="map">
      <div class="council slot"><Council {play} /></div>
      <div class="stars"><Galaxy {play} /></div>
    </div>
    {#if place === "sheet"}<Sheet {play}>{@render asked()}</Sheet>{/if}
  </div>
  <div class="dock">
    {#if phone}<Tray {play} />{/if}
    {#if place === "tray"}<div class="decision slot panel">{@render asked()}</div>{/if}
    {#if !wide.current}
      <div class="tools">
        <div class="hand slot"><Hand {play} /></div>
        <Trade {play} crowded={place === "sheet"} />
        <button
          class="button quiet round"
          aria-label={t("ti4-board-sheets")}
          data-sheets
          onclick={() => (play.sideOpen = true)}
        >
          <Icon name="tableau" size={22} />
        </button>
        {#if phone}<LogButton {session} {log} />{/if}
      </div>
    {/if}
    <div class="bar"><Asking {session} {...play.bar} onresults={() => (resultsOpen = true)} /></div>
  </div>
  {#if wide.current}
    <div class="right">
      <div class="side slot"><Side {play} /></div>
      <div class="hand slot"><Hand {play} /></div>
      <div class="slot"><Trade {play} /></div>
    </div>
  {/if}
</div>

<LogPlace {session} {log} />
<Dialog
  open={play.sideOpen && !wide.current}
  title={t("ti4-board-sheets")}
  onclose={() => (play.sideOpen = false)}
>
  <div class="tall slot"><Side {play} /></div>
</Dialog>
<EndScreen {session} open={resultsOpen} onclose={() => (resultsOpen = false)} {reason}>
  {#snippet breakdown()}<Breakdown {play} />{/snippet}
</EndScreen>
<Look {play} />

<style>
  .table {
    --gap: 0.5rem;
    display: grid;
    grid-template: auto minmax(4rem, 1fr) minmax(0, auto) / minmax(0, 1fr);
    gap: var(--gap);
    height: calc(100dvh - var(--top-bar));
    min-height: 34rem;
    padding: var(--gap) 0.75rem max(var(--gap), env(safe-area-inset-bottom));
    overflow: clip;
  }

  .wide {
    grid-template-columns: minmax(0, 1fr) 22rem;
  }

  .phone {
    --gap: 0.3rem;
    padding-inline: 0.4rem;
  }

  .slot {
    container-type: inline-size;
  }

  .players {
    grid-column: 1 / -1;
  }

  .middle,
  .column,
  .dock,
  .tools,
  .right {
    display: flex;
    gap: var(--gap);
    min-width: 0;
    min-height: 0;
  }

  .column,
  .dock,
  .right {
    flex-direction: column;
  }

  .middle,
  .stars {
    position: relative;
  }

  .map {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }

  .stars {
    flex: 1;
  }

  .council {
    display: flex;
    flex-direction: column;
    align-items: center;
    min-height: 0;
  }

  .column {
    flex: 0 0 clamp(20rem, 24vw, 26rem);
  }

  .log {
    flex: 1 1 0;
    overflow: hidden;
  }

  .decision {
    padding: 0.55rem;
    overflow: auto;
    overscroll-behavior: contain;
  }

  .decision:not(:has(> :global(*))) {
    display: none;
  }

  .dock .decision {
    max-height: 15rem;
  }

  .phone .decision {
    max-height: 36dvh;
  }

  .right {
    grid-area: 2 / 2 / 4;
  }

  .side {
    flex: 1;
    min-height: 0;
  }

  .right .hand {
    flex: none;
    max-height: 13rem;
    overflow: auto;
  }

  .tools {
    flex: none;
    flex-wrap: wrap;
    align-items: center;

    .hand {
      flex: 1;
      overflow-x: auto;
    }
  }

  .bar {
    flex: none;
  }

  .tall {
    height: 72dvh;
  }
</style>
