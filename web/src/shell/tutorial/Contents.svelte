<!-- @component A tutorial's chapters, how far each has been played, and the first game that follows them. -->
<script lang="ts">
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import Failure from "../Failure.svelte";
  import GameArt from "../front/GameArt.svelte";
  import PassphraseField from "../PassphraseField.svelte";
  import { follow, gamePagePath } from "../router.svelte";
  import { gameTitle } from "../words";
  import { startFirstGame } from "./firstGame";
  import { bookmarkIn, isFinished, keepBookmark } from "./progress";
  import type { Script } from "./script";

  let { game, script }: { game: string; script: Script } = $props();

  const chapters = $derived(
    Object.keys(script.chapters).map((id) => ({
      id,
      path: gamePagePath(game, "tutorial", id),
      finished: isFinished(game, id),
      begun: bookmarkIn(game, id) !== undefined,
    })),
  );
  const due = $derived(chapters.find(({ finished }) => !finished));
  const fresh = $derived(chapters.every(({ finished, begun }) => !finished && !begun));

  let busy = $state(false);
  let failure = $state.raw<unknown>(null);

  async function play(): Promise<void> {
    [busy, failure] = [true, null];
    await startFirstGame(game, script).catch((error: unknown) => (failure = error));
    busy = false;
  }
</script>

{#snippet firstGame()}
  <section class="first">
    <h3>{t("tutorial-first-game")}</h3>
    <p>{t("tutorial-first-game-text")}</p>
    <PassphraseField />
    <button class={["button", { primary: !due }]} data-first-game disabled={busy} onclick={play}>
      <Icon name="play" size="1em" />{t("tutorial-play")}
    </button>
    {#if failure}<Failure error={failure} />{/if}
  </section>
{/snippet}

<main class="panel">
  <div class="art"><GameArt {game} /></div>
  <div class="words">
    <h2>{due ? gameTitle(game) : t("tutorial-all-done")}</h2>
    {#if due}
      <p>{t(`${game}-tutorial`)} {t("tutorial-about")}</p>
      <a class="button primary" href={due.path} data-start onclick={follow}>
        {t(fresh ? "tutorial-start" : "tutorial-continue")}
      </a>
    {:else}
      {@render firstGame()}
    {/if}
    <ol aria-label={t("tutorial-chapters")}>
      {#each chapters as { id, path, finished, begun }, at (id)}
        <li>
          <a class="chapter" href={path} onclick={follow}>
            <span class={["number", { finished }]}>
              {#if finished}<Icon name="check" size="1em" label={t("tutorial-finished")} />{:else}{at +
                  1}{/if}
            </span>
            <span class="title">{t(`${game}-tutorial-${id}`)}</span>
            {#if begun}<small>{t("tutorial-begun")}</small>{/if}
          </a>
          {#if begun}
            <a
              class="button quiet round"
              href={path}
              aria-label={t("tutorial-restart")}
              title={t("tutorial-restart")}
              onclick={(event) => (keepBookmark(game, id, undefined), follow(event))}
            >
              <Icon name="again" />
            </a>
          {/if}
        </li>
      {/each}
    </ol>
    {#if due}{@render firstGame()}{/if}
  </div>
</main>

<style>
  main {
    width: min(38rem, 100% - 1rem);
    margin: clamp(0.5rem, 2vw, 1.5rem) auto;
    overflow: hidden;
  }

  .art {
    display: grid;
    grid-auto-rows: max-content;
    align-content: center;
    height: 8.5rem;
    overflow: hidden;
  }

  .words,
  .first {
    display: grid;
    gap: 0.7rem;
  }

  ol + .first {
    margin-top: 0.6rem;
  }

  .words {
    padding: 1rem 1.25rem 1.25rem;
  }

  p {
    margin: 0;
    color: var(--text-muted);
  }

  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    border-bottom: 1px solid var(--line);
  }

  .chapter {
    display: flex;
    flex: 1;
    gap: 0.7rem;
    align-items: center;
    min-height: var(--target);
    color: var(--text);
    text-decoration: none;
  }

  .chapter:hover .title {
    color: var(--accent);
    text-decoration: underline;
  }

  .number {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.8rem;
    height: 1.8rem;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
  }

  .finished {
    border-color: transparent;
    background: var(--success);
    color: var(--ink);
  }

  small {
    margin-left: auto;
    color: var(--gold);
  }
</style>
