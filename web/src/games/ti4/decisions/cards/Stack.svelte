<!-- @component The rows of a decision, with room around them for their glow. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  /** The `foot` stays in sight while the rest scrolls. */
  let { children, foot }: { children: Snippet; foot?: Snippet } = $props();
</script>

<div class="stack">{@render children()}</div>
{#if foot}<div class="stack foot">{@render foot()}</div>{/if}

<style>
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    padding: 0.3rem;
  }

  .foot {
    position: sticky;
    bottom: 0;
    padding-top: 0.5rem;
    background: var(--surface);
    box-shadow:
      0 0.7rem 0 0.7rem var(--surface),
      0 0 0.7rem 0.7rem var(--surface);

    &:not(:has(*)) {
      display: none;
    }
  }

  @media (height < 700px) or (width < 900px) {
    .foot {
      position: static;
      box-shadow: none;
    }
  }
</style>
