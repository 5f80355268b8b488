<!-- @component A single panel in the middle of the page, for whatever comes before a game. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Planet from "../../shared/Planet.svelte";
  import GameArt from "../front/GameArt.svelte";

  let { title, text, game, children }: { title: string; text: string; game?: string; children: Snippet } =
    $props();
</script>

<main>
  <section class="panel">
    {#if game}
      <div class="art"><GameArt {game} /></div>
    {:else}
      <div class="adrift"><Planet id="adrift" terrain="barren" hue={225} orbit="belt" size={190} /></div>
    {/if}
    <div class="body">
      <div>
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
      {@render children()}
    </div>
  </section>
</main>

<style>
  main {
    display: grid;
    place-items: center;
    min-height: calc(100dvh - var(--top-bar));
    padding: 1rem 1rem 6dvh;
  }

  section {
    width: min(var(--porch-width, 32rem), 100%);
    overflow: hidden;
    box-shadow: var(--shadow);
  }

  .art {
    display: grid;
    align-content: center;
    height: clamp(7.5rem, 30vw, 11rem);
    overflow: hidden;
    grid-template-rows: max-content;
  }

  .adrift {
    display: grid;
    justify-content: center;
    margin-bottom: -1.75rem;
  }

  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.1rem;
    padding: clamp(1.1rem, 4vw, 1.75rem);
  }

  h2 {
    font-size: 1.5rem;
  }

  p {
    margin: 0.4rem 0 0;
    color: var(--text-muted);
  }
</style>
