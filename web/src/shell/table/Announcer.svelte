<!-- @component Reads each new line of the log to a screen reader, even while the game has the log put away. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../shared/i18n.svelte";
  import type { GameEvent, Session } from "../game";

  let { session }: { session: Session } = $props();

  const KEPT = 40;
  const opening = untrack(() => session.log.length);
  const recent = $derived(session.log.slice(Math.max(opening, session.log.length - KEPT)));

  function words(event: GameEvent): string | undefined {
    if (event.key === "round") return t("log-round", { round: Number(event.args.round) });
    return session.describe(event)?.text;
  }
</script>

<div class="visually-hidden" role="log" aria-label={t("log-latest")}>
  {#each recent as event (event)}
    {const text = $derived(words(event))}
    {#if text}<p>{text}</p>{/if}
  {/each}
</div>

<style>
  div {
    top: 0;
  }
</style>
