<!-- @component Text, with the words that were searched for marked. -->
<script lang="ts">
  import { marked } from "./search";

  let { text, words = [] }: { text: string; words?: readonly string[] } = $props();
</script>

{#each marked(text, words) as piece, at (at)}{#if at % 2}<mark>{piece}</mark>{:else}{piece}{/if}{/each}

<style>
  mark {
    border-radius: 3px;
    background: var(--gold);
    color: var(--ink);
  }
</style>
