<!-- @component Opens and closes the log. A dot says that it holds moves made since the player left. -->
<script lang="ts">
  import { t } from "../shared/i18n.svelte";
  import Icon from "../shared/Icon.svelte";
  import type { Session } from "./game";
  import type { LogState } from "./logState.svelte";

  let { session, log }: { session: Session; log: LogState } = $props();

  let readTo = $state<number | null>(null);
  $effect(() => {
    if (log.open) readTo = session.leftAt;
  });
</script>

<button
  class="button quiet round"
  aria-label={t("log-title")}
  title={t("log-title")}
  aria-expanded={log.open}
  onclick={() => log.show(!log.open)}
>
  <Icon name="log" size={22} />
  {#if session.leftAt !== readTo}<i class="missed" title={t("log-since-you-left")}></i>{/if}
</button>

<style>
  .missed {
    width: 9px;
    height: 9px;
    margin: -20px -3px 0 -14px;
    border-radius: 50%;
    background: var(--gold);
  }
</style>
