<!-- @component A run of the guide's text. -->
<script lang="ts">
  import { getReader } from "./reader";
  import type { Span } from "./text";

  let { spans }: { spans: readonly Span[] } = $props();
  const reader = getReader();
</script>

{#each spans as { text, style, to }, at (at)}
  {#if to}<a class={style} {...reader.link("rules", to)}>{text}</a>
  {:else if style === "bold"}<b>{text}</b>
  {:else if style}<i>{text}</i>
  {:else}{text}{/if}
{/each}

<style>
  b,
  .bold {
    font-weight: 650;
  }
</style>
