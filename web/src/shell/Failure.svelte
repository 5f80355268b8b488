<!-- @component Why a request failed, in a sentence. -->
<script lang="ts">
  import Icon from "../shared/Icon.svelte";
  import { explain } from "./words";

  let { error }: { error: unknown } = $props();
</script>

{#if error}<p role="alert"><Icon name="warning" />{explain(error)}</p>{/if}

<style>
  p {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    margin: 0;
    color: var(--danger);
  }
</style>
