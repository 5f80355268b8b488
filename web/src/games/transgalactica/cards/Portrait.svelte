<!-- @component A piece by itself, in the text's size. -->
<script lang="ts">
  import Face from "./Face.svelte";
  import type { Ref } from "../view";

  let { ref }: { ref: Ref } = $props();
</script>

<div
  class={{
    card: /^(technology|mission|decree|office|goal|ability|wealth):/.test(ref),
    token: /^(token|mining|fleet|pirate):/.test(ref),
  }}
>
  <Face spot={{ ref }} />
</div>

<style>
  div {
    --art: 0.3;
    display: grid;
    flex: none;
    place-self: start center;
    margin: 0.3em 0.9em;
  }

  .card {
    width: 10.5em;
    min-height: 7em;
    margin: 0 0 0.4em;
  }

  .token {
    margin: 0.2em;
    font-size: 1.6em;
  }
</style>
