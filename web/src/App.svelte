<script lang="ts">
  import StarField from "./shared/StarField.svelte";
  import FrontPage from "./shell/front/FrontPage.svelte";
  import GamePage from "./shell/GamePage.svelte";
  import { router } from "./shell/router.svelte";
  import TablePage from "./shell/table/TablePage.svelte";

  const route = $derived(router.route);
</script>

<svelte:window onpopstate={router.sync} />

<StarField />
{#key route.page === "game" ? `${route.game}/${route.name}` : route}
  {#if route.page === "front"}
    <FrontPage />
  {:else if route.page === "game"}
    <GamePage game={route.game} name={route.name} rest={route.rest} />
  {:else}
    <TablePage id={route.id} invite={route.invite} />
  {/if}
{/key}

<style>
  :global(:root) {
    --top-bar: 44px;
  }
</style>
