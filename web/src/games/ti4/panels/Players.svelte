<!-- @component The round, and the players in their order of play. -->
<script lang="ts">
  import { flip } from "svelte/animate";
  import { t } from "../../../shared/i18n.svelte";
  import { clockwise } from "../council/floor";
  import type { Play } from "../play.svelte";
  import PlayerTile from "./PlayerTile.svelte";

  let { play }: { play: Play } = $props();
  const { round, phase, initiative_order, speaker, players } = $derived(play.view);
  const playing = $derived(
    phase === "action" || phase === "status" ? initiative_order : clockwise(play.view, speaker),
  );
  const order = $derived([...new Set([...playing, ...players.keys()])]);
</script>

<div class="players">
  <p>
    {#if round}<b>{t("ti4-panel-round", { round })}</b>{/if}
    <span>{t(`ti4-panel-phase-${phase}`)}</span>
  </p>
  <ol aria-label={t("ti4-panel-players")}>
    {#each order as seat (seat)}
      <li animate:flip={{ duration: 400 * play.session.pace }}><PlayerTile {play} {seat} /></li>
    {/each}
  </ol>
</div>

<style>
  .players {
    display: flex;
    gap: 0.1rem 0.6rem;
    width: 100%;
  }

  p {
    display: grid;
    flex: none;
    align-content: center;
    width: 5.6rem;
    margin: 0;
    color: var(--text-muted);
    font-size: 0.8rem;
    line-height: 1.2;
  }

  b {
    color: var(--text);
    font-size: 1.3em;
  }

  ol {
    display: flex;
    flex: 1;
    gap: 0.4rem;
    min-width: 0;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    container-type: inline-size;
    flex: 1;
    min-width: 0;
  }

  @media (width < 900px) {
    .players {
      flex-direction: column;
    }

    p {
      display: flex;
      gap: 0.5em;
      width: auto;
      padding-left: 0.2rem;
      font-size: 0.75rem;
    }

    b {
      font-size: 1em;
    }

    ol {
      gap: 0.2rem;
    }
  }
</style>
