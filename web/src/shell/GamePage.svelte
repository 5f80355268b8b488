<!-- @component A page of a game's own, which needs no table. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../shared/i18n.svelte";
  import type { PageProps } from "./game";
  import { pageTitle, pagesOf } from "./modules";
  import DeadEnd from "./table/DeadEnd.svelte";
  import Loading from "./table/Loading.svelte";
  import TopBar from "./table/TopBar.svelte";
  import { gameTitle } from "./words";

  let { game, name, rest }: PageProps & { name: string } = $props();
  // Another page gets another instance, so only `rest` changes here.
  const page = untrack(() => pagesOf(game).find((it) => it.name === name));
  const title = $derived(page ? `${pageTitle(game, name)} · ${gameTitle(game)}` : "Starhall");
</script>

<svelte:head><title>{title}</title></svelte:head>

<TopBar {title} />
{#if page}
  {#await page.load()}
    <Loading />
  {:then Page}
    <Page {game} {rest} />
  {:catch}
    <DeadEnd title={t("lost-page")} text={t("problem-offline")} />
  {/await}
{:else}
  <DeadEnd title={t("lost-page")} text={t("lost-page-text")} />
{/if}
