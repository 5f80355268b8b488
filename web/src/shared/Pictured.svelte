<!--
@component A button's face of figures and signs, as one picture with a name. The button takes that name, where an
`aria-label` of its own would contradict the text on it.
-->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { label, children }: { label: string; children: Snippet } = $props();
</script>

<span role="img" aria-label={label}>{@render children()}</span>

<style>
  span {
    display: contents;
    border-radius: inherit;
  }
</style>
