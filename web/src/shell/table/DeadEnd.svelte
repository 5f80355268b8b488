<!-- @component Says why this is not the page that was hoped for, and offers a way on. -->
<script lang="ts">
  import { t } from "../../shared/i18n.svelte";
  import type { Action } from "../game";
  import { follow } from "../router.svelte";
  import Porch from "./Porch.svelte";

  let { title, text, action }: { title: string; text: string; action?: Action } = $props();
</script>

<Porch {title} {text}>
  <div>
    {#if action}<button class="button primary" onclick={action.onclick}>{action.label}</button>{/if}
    <a class={["button", { primary: !action }]} href="/" onclick={follow}>{t("lost-home")}</a>
  </div>
</Porch>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
  }

  .button {
    flex: auto;
  }
</style>
