<script lang="ts">
  import StarField from "./shared/StarField.svelte";
  import FrontPage from "./shell/front/FrontPage.svelte";
  import GamePage from "./shell/GamePage.svelte";
  import { input } from "./shell/keyboard";
  import Later from "./shell/Later.svelte";
  import { router } from "./shell/router.svelte";
  import { wakeSounds } from "./shell/sounds";

  const route = $derived(router.route);
</script>

<svelte:window
  onpopstate={router.sync}
  onkeydowncapture={() => (input.byKeyboard = true)}
  onpointerdowncapture={() => (input.byKeyboard = false)}
  onclickcapture={wakeSounds}
  onkeyupcapture={wakeSounds}
/>

<StarField />
{#key route.page === "game" ? `${route.game}/${route.name}` : route}
  {#if route.page === "front"}
    <FrontPage />
  {:else if route.page === "game"}
    <GamePage game={route.game} name={route.name} rest={route.rest} />
  {:else if route.page === "me"}
    <Later load={() => import("./shell/me/PlayerPage.svelte")} messages={["shell/me", "shell/table"]}>
      {#snippet children(PlayerPage)}<PlayerPage key={route.key} />{/snippet}
    </Later>
  {:else}
    <Later load={() => import("./shell/table/TablePage.svelte")} messages={["shell/table"]}>
      {#snippet children(TablePage)}<TablePage address={route} />{/snippet}
    </Later>
  {/if}
{/key}

<style>
  :global(:root) {
    --top-bar: 44px;
  }
</style>
