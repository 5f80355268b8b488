<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import type { Action } from "./types";
  let { action }: { action: Action } = $props();
</script>

<div>{t(`rftg-action-${action}`)}</div>

<style>
  div {
    aspect-ratio: 5/7;
    border-radius: 7%/5%;
    background: var(--surface-raised);
  }
</style>
