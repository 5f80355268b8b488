<!-- @component A game's guide at an address of its own. It is also what gets printed. -->
<script lang="ts">
  import { t } from "../../shared/i18n.svelte";
  import GameArt from "../front/GameArt.svelte";
  import type { PageProps } from "../game";
  import { gamePagePath, navigate } from "../router.svelte";
  import { gameTitle, optional } from "../words";
  import Guide from "./Guide.svelte";

  let { game, rest }: PageProps = $props();
</script>

<main class="guide-page">
  <div class="banner panel">
    <div class="art"><GameArt {game} /></div>
    <div class="words">
      <small>{t("page-guide")}</small>
      <strong>{gameTitle(game)}</strong>
      <p>{optional(`game-${game}-blurb`)}</p>
    </div>
  </div>
  <Guide {game} {rest} go={(to) => navigate(gamePagePath(game, "guide", ...to))} />
</main>

<style>
  main {
    max-width: 72rem;
    margin: 0 auto;
    padding: 1rem clamp(0.75rem, 3vw, 2rem) 4rem;
  }

  .banner {
    position: relative;
    margin-bottom: 1rem;
    overflow: hidden;
  }

  .art {
    position: absolute;
    top: 50%;
    right: 0;
    width: min(30rem, 75%);
    translate: 0 -50%;
    mask: linear-gradient(90deg, transparent, #000 55%);
  }

  .words {
    position: relative;
    display: grid;
    gap: 0.2rem;
    max-width: 36rem;
    padding: clamp(1rem, 3vw, 1.75rem);
  }

  small {
    color: var(--accent);
    font-stretch: 112%;
    letter-spacing: 0.16em;
    text-transform: uppercase;
  }

  strong {
    font-size: clamp(1.5rem, 4vw, 2.25rem);
    font-weight: 600;
    font-stretch: 112%;
    line-height: 1.15;
    text-shadow: 0 1px 8px var(--space);
  }

  p {
    margin: 0;
    color: var(--text-muted);
  }

  @media (width < 900px) {
    p {
      display: none;
    }

    .art {
      opacity: 0.6;
    }
  }

  @page {
    size: A4;
    margin: 12mm;
  }

  /* Black on bare paper. This style outlives the page, hence the :has(). */
  @media print {
    :global(:root:has(.guide-page)) {
      --text: #000;
      --text-muted: #333;
      --accent: #000;
      --gold: #000;
      --line: #999;
      --space: #fff;
      --surface: #fff;
      --surface-raised: #fff;
      --surface-glass: #fff;
      background: none;
      color-scheme: light;
    }

    :global(body:has(.guide-page) > :not(main)),
    .banner {
      display: none;
    }

    main {
      max-width: none;
      padding: 0;
    }
  }
</style>
