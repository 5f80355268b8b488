<!-- @component A page of a game's own, which needs no table. -->
<script lang="ts">
  import { t } from "../shared/i18n.svelte";
  import { pageTitle, pagesOf } from "./modules";
  import DeadEnd from "./table/DeadEnd.svelte";
  import Loading from "./table/Loading.svelte";
  import TopBar from "./table/TopBar.svelte";
  import { gameTitle } from "./words";

  let { game, name }: { game: string; name: string } = $props();
  const page = $derived(pagesOf(game).find((it) => it.name === name));
  const title = $derived(page ? `${pageTitle(game, name)} · ${gameTitle(game)}` : "Starhall");
</script>

<svelte:head><title>{title}</title></svelte:head>

<TopBar {title} />
{#if page}
  {#await page.load()}
    <Loading />
  {:then { default: Page }}
    <Page />
  {:catch}
    <DeadEnd title={t("lost-page")} text={t("problem-offline")} />
  {/await}
{:else}
  <DeadEnd title={t("lost-page")} text={t("lost-page-text")} />
{/if}
