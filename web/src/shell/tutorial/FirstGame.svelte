<!-- @component Fetches the hints, at a table that gives them. It stands first in `<main>`. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { loadMessages } from "../../shared/i18n.svelte";
  import type { Session } from "../game";
  import { hintsGiven } from "./progress";

  let { session }: { session: Session } = $props();

  const { id, game } = untrack(() => session.table);
  const fetchHints = () =>
    Promise.all([
      import("./Hints.svelte"),
      import("./script").then(({ fetchScript }) => fetchScript(game)),
      loadMessages("shell/tutorial", `games/${game}/tutorial`),
      // The game can be played without them.
    ]).catch(() => null);
</script>

{#if hintsGiven(id)}
  {#await fetchHints() then hints}
    {#if hints}
      {const [{ default: Hints }, script] = hints}
      <Hints {session} {script} />
    {/if}
  {/await}
{/if}
