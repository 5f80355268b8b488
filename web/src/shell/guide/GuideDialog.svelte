<!-- @component The guide over a table, which plays on behind it. -->
<script lang="ts">
  import Dialog from "../../shared/Dialog.svelte";
  import { t } from "../../shared/i18n.svelte";
  import type { Session } from "../game";
  import { guide } from "./opening.svelte";

  let { session }: { session: Session } = $props();
  const game = $derived(session.table.game);

  $effect(() => {
    guide.game = game;
    return () => (guide.game = guide.at = null);
  });
</script>

{#if guide.at}
  <!-- The arrow keys and Ctrl+Enter must not reach the table, or a piece that is open underneath. -->
  <div role="presentation" onkeydown={(event) => event.stopPropagation()}>
    <Dialog --dialog-width="66rem" open title={t("page-guide")} onclose={() => (guide.at = null)}>
      <div class="room">
        {#await import("./Guide.svelte") then { default: Guide }}
          <Guide
            {game}
            rest={guide.at ?? []}
            catalogue={session.catalogue}
            go={(rest) => (guide.at = rest)}
          />
        {:catch}
          <p role="alert">{t("problem-offline")}</p>
        {/await}
      </div>
    </Dialog>
  </div>
{/if}

<style>
  [role="presentation"] {
    display: contents;
  }

  /* The window keeps its size from section to section. */
  .room {
    min-height: 88dvh;
  }
</style>
