<!-- @component A titled part of a panel. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  /** The `aside` stands at the far end of the title. */
  let { title, aside, children }: { title: string; aside?: Snippet; children: Snippet } = $props();
</script>

<section>
  <header>
    <h3>{title}</h3>
    {@render aside?.()}
  </header>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    align-content: start;

    > :global(p) {
      margin: 0;
      color: var(--text-muted);
      font-size: 0.88rem;
      line-height: 1.3;
    }
  }

  header {
    display: flex;
    gap: 0.7rem;
    align-items: baseline;
    font-size: 0.88rem;
  }

  h3 {
    flex: 1;
    color: var(--text-muted);
    font-size: 0.75rem;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
</style>
