<script lang="ts">
  import type { GameInfo } from "../../api/types";
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import StandInMark from "../../shared/StandInMark.svelte";
  import { pageIcon, pagesOf, pageTitle } from "../modules";
  import { follow } from "../router.svelte";
  import { gameTitle, optional } from "../words";
  import GameArt from "./GameArt.svelte";
  import { SHELF } from "./shelf";

  interface Props {
    game: string;
    /** Null when the server does not offer the game; undefined until it has said. */
    info: GameInfo | null | undefined;
    onplay: () => void;
  }

  let { game, info, onplay }: Props = $props();

  const id = $props.id();
  /** A newcomer's way in comes first. */
  const pages = $derived(
    pagesOf(game).toSorted((a, b) => Number(b.name === "tutorial") - Number(a.name === "tutorial")),
  );
  const standIns = $derived(optional(`${game}-stand-ins`));
  const players = $derived(info ? ([info.min_players, info.max_players] as const) : SHELF[game]?.players);
</script>

<article class={["panel", { playable: info, later: info === null }]} aria-labelledby={id}>
  <div class="art"><GameArt {game} /></div>
  <div class="words">
    <h3 {id}>{gameTitle(game)}</h3>
    <p>{optional(`game-${game}-blurb`)}</p>
    <footer>
      {#if players}
        <span><Icon name="people" />{t("front-players", { least: players[0], most: players[1] })}</span>
      {/if}
      {#if info}
        <button class="button primary" aria-describedby={id} onclick={onplay}>
          <Icon name="play" size="1em" />{t("front-play")}
        </button>
      {:else if info === null}
        <span class="badge">{t("front-not-yet")}</span>
      {/if}
    </footer>
    <div class="more">
      {#each info ? pages : [] as { name, path } (name)}
        <a href={path} onclick={follow}><Icon name={pageIcon(name)} />{pageTitle(game, name)}</a>
      {/each}
      {#if standIns}<small><StandInMark />{standIns}</small>{/if}
    </div>
  </div>
</article>

<style>
  /* The tiles of a row share their rows, so that the buttons line up. */
  article {
    position: relative;
    display: grid;
    grid-row: span 5;
    grid-template: subgrid / minmax(0, 1fr);
    gap: 0;
    overflow: hidden;
    transition:
      translate var(--quick),
      box-shadow var(--quick);
  }

  .playable {
    border-color: var(--accent);
    background: var(--surface);
    box-shadow: 0 0 32px rgb(111 211 255 / 0.18);
  }

  .playable:hover {
    box-shadow: 0 0 40px rgb(111 211 255 / 0.35);
    translate: 0 -3px;
  }

  .later .art {
    filter: saturate(0.75) brightness(0.85);
  }

  .words {
    display: grid;
    grid-row: span 4;
    grid-template-rows: subgrid;
    padding: 1rem 1rem 0.6rem;
  }

  .more {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1.1rem;
    align-content: start;
    margin-top: 0.7rem;
    border-top: 1px solid var(--line);
  }

  @media (width < 600px) {
    .art {
      display: grid;
      grid-auto-rows: max-content;
      align-content: center;
      height: 8.5rem;
      overflow: hidden;
    }
  }

  h3 {
    font-size: 1.25rem;
  }

  p {
    margin: 0.4rem 0;
    color: var(--text-muted);
    font-size: 0.95rem;
  }

  small {
    display: flex;
    flex-basis: 100%;
    padding-bottom: 0.3rem;
    gap: 0.45rem;
    align-items: center;
    color: var(--text-muted);
    font-size: 0.82rem;
    line-height: 1.25;
  }

  /* It lies over the button's target. */
  a {
    z-index: 1;
    display: flex;
    gap: 0.4rem;
    align-items: center;
    min-height: var(--target);
    font-size: 0.9rem;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
    min-height: var(--target);
    margin-top: 0.4rem;
  }

  span {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    color: var(--text-muted);
    font-size: 0.85rem;
  }

  .badge {
    padding: 0.2rem 0.6rem;
    border: 1px dashed var(--line-strong);
    border-radius: 1rem;
  }

  /* The whole tile is the button's target; a filter would confine it to the button. */
  .button.primary:hover {
    filter: none;
  }

  .button {
    min-width: 7.5rem;
  }

  .button::after {
    position: absolute;
    inset: 0;
    content: "";
  }
</style>
