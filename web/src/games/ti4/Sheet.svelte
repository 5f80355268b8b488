<!-- @component Something large that lies over the map, and folds away to its corner. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import type { Play } from "./play.svelte";

  let { play, children }: { play: Play; children: Snippet } = $props();
</script>

<div class={["sheet", { folded: play.folded }]}>
  <div class="body" hidden={play.folded}>{@render children()}</div>
  <button class="button" aria-expanded={!play.folded} onclick={() => (play.folded = !play.folded)}>
    <Icon name={play.folded ? "chevron-up" : "chevron-down"} />
    {t(play.folded ? "ti4-board-unfold" : "ti4-board-fold")}
  </button>
</div>

<style>
  .sheet {
    position: absolute;
    inset: 0;
    z-index: 2;
    display: flex;
    flex-direction: column;
    justify-content: end;
    border-radius: var(--radius-large);
    background: rgb(7 11 24 / 0.6);
  }

  .folded {
    background: none;
    pointer-events: none;
  }

  .body {
    container-type: inline-size;
    min-height: 0;
    padding: 0.7rem;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow);
  }

  button {
    flex: none;
    align-self: start;
    margin-top: 0.3rem;
    pointer-events: auto;
  }
</style>
