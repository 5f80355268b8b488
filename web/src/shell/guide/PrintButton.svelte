<!-- @component Prints the page. A table would be printed along, so from there it leads to the page instead. -->
<script lang="ts">
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import { getReader } from "./reader";

  let { rest }: { rest: string[] } = $props();
  const reader = getReader();
</script>

{#if reader.overTable}
  <a class="button" href={reader.link(...rest).href} target="_blank">
    <Icon name="print" />{t("guide-to-print")}
  </a>
{:else}
  <button class="button" onclick={() => print()}><Icon name="print" />{t("guide-print")}</button>
{/if}

<style>
  @media print {
    .button {
      display: none;
    }
  }
</style>
