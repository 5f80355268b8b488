<!-- @component Shows its content once a game's module and messages have come. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../shared/i18n.svelte";
  import type { GameModule } from "./game";
  import { openGame } from "./modules";

  let { game, children }: { game: string; children: Snippet<[GameModule]> } = $props();

  // A new table record with the same game must not start the content afresh.
  const id = $derived(game);
</script>

{#await openGame(id)}
  <p class="waiting" role="status">{t("lobby-loading")}</p>
{:then module}
  {@render children(module)}
{:catch}
  <p role="alert">
    {t("problem-offline")}
    <button class="button" onclick={() => location.reload()}>{t("lost-reload")}</button>
  </p>
{/await}

<style>
  p {
    display: grid;
    gap: 1rem;
    place-content: center;
    justify-items: center;
    min-height: 40dvh;
    margin: 1rem;
    color: var(--text-muted);
  }

  /* Late, so that a quick load shows no flash of text. */
  .waiting {
    animation: appear var(--slow) 400ms backwards;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
