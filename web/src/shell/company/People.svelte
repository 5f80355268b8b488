<!-- @component Who sits at the table, and what can be done about one who is absent or has lost their seat. -->
<script lang="ts">
  import { api } from "../../api/http";
  import type { Table } from "../../api/types";
  import { t } from "../../shared/i18n.svelte";
  import { seatNames } from "../names";
  import type { Room } from "../room.svelte";
  import { tablePath } from "../router.svelte";
  import SeatList from "../table/SeatList.svelte";
  import ShareLink from "../table/ShareLink.svelte";
  import Deed from "./Deed.svelte";

  let { room, table, ondone }: { room: Room; table: Table; ondone: () => void } = $props();

  let asking = $state<{ about: "replace" | "reissue"; seat: number } | null>(null);
  let token = $state<string | null>(null);

  const name = $derived(seatNames(table.seats)[asking?.seat ?? 0] ?? "");
  const playing = $derived(
    table.status === "playing" && table.seat !== null && !table.resigned.includes(table.seat),
  );

  async function deed(): Promise<void> {
    if (!asking) return;
    if (asking.about === "reissue") ({ token } = await api.reissue(room.id, room.token, asking.seat));
    else await room.act("proposals", { kind: "stand_in", seat: asking.seat }).then(ondone);
  }
</script>

{#snippet offer(about: "replace" | "reissue", seat: number)}
  <button
    class="button quiet"
    aria-label="{t(`people-${about}`)}: {seatNames(table.seats)[seat]}"
    onclick={() => (asking = { about, seat })}
  >
    {t(`people-${about}`)}
  </button>
{/snippet}

{#if token}
  <div class="form-rows">
    <p class="form-help" tabindex="-1" {@attach (it) => it.focus()}>{t("people-reissued", { name })}</p>
    <ShareLink label={t("people-link")} path="{tablePath(table.id)}#token={token}" />
  </div>
{:else if asking}
  <Deed
    label={t(`people-${asking.about}`)}
    grave={asking.about === "reissue"}
    {deed}
    oncancel={() => (asking = null)}
  >
    <p class="form-help" tabindex="-1" {@attach (it) => it.focus()}>
      {t(`people-${asking.about}-text`, { name })}
    </p>
  </Deed>
{:else}
  <SeatList {table}>
    {#snippet actions(seat)}
      {#if table.seat !== null && seat !== table.seat && table.seats[seat]?.kind === "person"}
        <span>
          {#if playing && !table.stand_ins[seat]}{@render offer("replace", seat)}{/if}
          {#if table.seat === table.host}{@render offer("reissue", seat)}{/if}
        </span>
      {/if}
    {/snippet}
  </SeatList>
{/if}

<style>
  span {
    margin: 0 -0.6rem 0 auto;
  }

  .button {
    padding: 0 0.6rem;
    color: var(--accent);
    font-size: 0.9rem;
  }

  p {
    outline: none;
  }
</style>
