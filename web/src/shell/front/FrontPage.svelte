<script lang="ts">
  import { onMount } from "svelte";
  import { api, insist } from "../../api/http";
  import type { GameInfo } from "../../api/types";
  import Dialog from "../../shared/Dialog.svelte";
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import Failure from "../Failure.svelte";
  import LanguageChoice from "../LanguageChoice.svelte";
  import Later from "../Later.svelte";
  import { hasGame } from "../modules";
  import { follow } from "../router.svelte";
  import WithGame from "../WithGame.svelte";
  import { gameTitle } from "../words";
  import GameTile from "./GameTile.svelte";
  import Hero from "./Hero.svelte";
  import MyTables from "./MyTables.svelte";
  import NewTableForm from "./NewTableForm.svelte";
  import { SHELF } from "./shelf";

  let offered = $state.raw<GameInfo[]>();
  let error = $state.raw<unknown>(null);
  let chosen = $state.raw<GameInfo | null>(null);
  let importing = $state(false);

  onMount(() => {
    const leaving = new AbortController();
    const fail = (failure: unknown) => (error = failure);
    insist(api.games, leaving.signal, fail).then((games) => {
      offered = games.filter(({ id }) => hasGame(id));
      error = null;
    }, fail);
    return () => leaving.abort();
  });
</script>

<div class="page">
  <header>
    <span class="wordmark"><img src="/favicon.svg" alt="" width="34" height="34" />Starhall</span>
    <nav>
      <LanguageChoice bare />
      <a class="button round" href="/me" aria-label={t("me-title")} title={t("me-title")} onclick={follow}>
        <Icon name="person" />
      </a>
    </nav>
  </header>
  <main>
    <Hero />
    <MyTables />
    <section aria-labelledby="games">
      <h2 id="games">{t("front-games")}</h2>
      <div class="shelf">
        {#if error}<div class="failure"><Failure {error} /></div>{/if}
        {#each Object.keys(SHELF) as game (game)}
          {const info = $derived(offered && (offered.find(({ id }) => id === game) ?? null))}
          <GameTile {game} {info} onplay={() => (chosen = info ?? null)} />
        {/each}
      </div>
      <button class="button quiet import" onclick={() => (importing = true)}>
        <Icon name="upload" />{t("import-title")}
      </button>
    </section>
  </main>
  <footer>{t("front-notice")}</footer>
</div>

<Dialog open={chosen !== null} title={chosen ? gameTitle(chosen.id) : ""} onclose={() => (chosen = null)}>
  {#if chosen}<WithGame game={chosen.id}><NewTableForm game={chosen} /></WithGame>{/if}
</Dialog>

<Dialog --dialog-width="30rem" open={importing} title={t("import-title")} onclose={() => (importing = false)}>
  <Later load={() => import("./ImportForm.svelte")}>
    {#snippet children(ImportForm)}<ImportForm />{/snippet}
  </Later>
</Dialog>

<style>
  .page {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 80rem);
    justify-content: center;
    min-height: 100dvh;
    padding: 0 clamp(1rem, 4vw, 3rem);
    overflow-x: clip;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 1rem 0 0;
  }

  nav {
    display: flex;
    gap: 0.5rem;
  }

  .import {
    margin-top: 0.8rem;
    color: var(--accent);
  }

  @media (max-width: 420px) {
    header .wordmark {
      gap: 0.4em;
      font-size: 0.85rem;
      letter-spacing: 0.04em;
    }
  }

  .wordmark {
    display: flex;
    gap: 0.6em;
    align-items: center;
    font-weight: 600;
    font-stretch: 125%;
    letter-spacing: 0.16em;
    text-transform: uppercase;
  }

  main {
    display: flex;
    flex-direction: column;
    gap: 1.75rem;
  }

  main :global(section h2) {
    margin-bottom: 0.8rem;
    color: var(--text-muted);
    font-size: 0.85rem;
    font-stretch: 112%;
    letter-spacing: 0.16em;
    text-transform: uppercase;
  }

  .shelf {
    display: grid;
    gap: 1.25rem;
  }

  .failure {
    grid-column: 1 / -1;
  }

  footer {
    padding: 2rem 0 1.25rem;
    color: var(--text-muted);
    font-size: 0.85rem;
  }

  @media (min-width: 600px) {
    .shelf {
      grid-template-columns: repeat(2, 1fr);
    }
  }

  @media (min-width: 1150px) {
    .shelf {
      grid-template-columns: repeat(4, 1fr);
    }
  }
</style>
