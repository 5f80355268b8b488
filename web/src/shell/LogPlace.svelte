<!-- @component The log: a column in its parent's flex row or, where there is no room, a sheet. -->
<script lang="ts">
  import { onDestroy, tick, untrack } from "svelte";
  import Dialog from "../shared/Dialog.svelte";
  import { t } from "../shared/i18n.svelte";
  import { getCoach } from "./coach/seat.svelte";
  import type { Session } from "./game";
  import Log from "./Log.svelte";
  import type { LogState } from "./logState.svelte";

  const LIT_MS = 3000;

  let { session, log }: { session: Session; log: LogState } = $props();
  const { beside, light } = $derived(log.habits);

  // A hint lights its pieces as a line does.
  const coach = getCoach();
  $effect(() => {
    if (!coach?.lit.length) return;
    untrack(() => light(coach.lit, true));
    return () => light([], false);
  });

  let dimming: ReturnType<typeof setTimeout> | undefined;
  onDestroy(() => clearTimeout(dimming));

  /** The sheet covers the table, so it makes way for the pieces of a line. */
  async function showPieces(pieces: readonly string[]): Promise<void> {
    log.show(false);
    light(pieces, true);
    clearTimeout(dimming);
    dimming = setTimeout(() => light([], false), LIT_MS);
    await tick();
    document.querySelector("[data-card] > .lit")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
</script>

{#if log.open && beside()}
  <div class="log panel"><Log {session} onpoint={(pieces) => light(pieces, false)} /></div>
{/if}
<Dialog open={log.open && !beside()} title={t("log-title")} onclose={() => log.show(false)}>
  <div class="sheet"><Log {session} onpress={showPieces} /></div>
</Dialog>

<style>
  .log {
    flex: 0 0 clamp(14rem, var(--log-width, 17vw), 22rem);
    overflow: hidden;
  }

  .sheet {
    height: 68dvh;
  }
</style>
