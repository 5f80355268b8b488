<!-- @component An icon in the top bar that leads to a page of a game's, without leaving the table. -->
<script lang="ts">
  import Icon from "../shared/Icon.svelte";
  import { guide } from "./guide/opening.svelte";
  import { pageIcon, pageTitle } from "./modules";
  import { gamePagePath } from "./router.svelte";

  let { game, name }: { game: string; name: string } = $props();
  const label = $derived(pageTitle(game, name));
  const link = $derived(name === "guide" ? guide.link(game) : { href: gamePagePath(game, name) });
</script>

<a class="button quiet round" target="_blank" aria-label={label} title={label} {...link}>
  <Icon name={pageIcon(name)} />
</a>

<style>
  a {
    outline-offset: -3px;
  }
</style>
