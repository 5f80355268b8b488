<!-- @component Fetches a component and its sets of messages, and only then shows what needs them. -->
<script lang="ts" generics="Loaded">
  import { untrack, type Snippet } from "svelte";
  import { loadMessages, t } from "../shared/i18n.svelte";

  interface Props {
    load: () => Promise<{ default: Loaded }>;
    messages?: string[];
    children: Snippet<[Loaded]>;
  }

  let { load, messages = [], children }: Props = $props();
  const loading = untrack(() => Promise.all([load(), loadMessages(...messages)]));
</script>

{#await loading then [loaded]}
  {@render children(loaded.default)}
{:catch}
  <p role="alert">
    {t("problem-offline")}
    <button class="button" onclick={() => location.reload()}>{t("lost-reload")}</button>
  </p>
{/await}

<style>
  p {
    display: grid;
    gap: 1rem;
    justify-items: center;
    margin: 2rem 1rem;
  }
</style>
