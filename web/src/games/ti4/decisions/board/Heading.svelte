<!-- @component The heading of a part of a decision, with room for a control or a figure at its end. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { text, children }: { text: string; children?: Snippet } = $props();
</script>

<header>
  <h3>{text}</h3>
  {@render children?.()}
</header>

<style>
  header {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
    padding: 0.15rem 0.2rem;
    font-size: 0.85rem;

    &:not(:first-child) {
      margin-top: 0.35rem;
    }
  }

  h3 {
    color: var(--accent);
    font-size: inherit;
  }
</style>
