<!-- @component Between two people who share a device. It shows only what everyone may know. -->
<script lang="ts">
  import type { Table } from "../../api/types";
  import { t } from "../../shared/i18n.svelte";
  import SeatMark from "../../shared/SeatMark.svelte";
  import { seatNames } from "../names";
  import Porch from "./Porch.svelte";
  import { isAsked, type Visit } from "./visit.svelte";

  let { visit, table }: { visit: Visit; table: Table } = $props();

  const names = $derived(seatNames(table.seats));
  const seats = $derived(
    visit.rooms.flatMap((room) => (room.table?.seat == null ? [] : { room, seat: room.table.seat })),
  );
  // In a reaction window nobody is named, as that would betray a card.
  const next = $derived(
    seats.find(({ room, seat }) => visit.due.includes(room) && table.waiting_for.includes(seat)) ??
      (visit.inWindow ? undefined : seats.find(({ room }) => room.table && isAsked(room.table))),
  );
  const kind = $derived(next ? "next" : visit.inWindow ? "window" : "idle");
  const others = $derived(seats.filter((it) => it !== next));
</script>

<Porch
  game={table.game}
  title={t(`curtain-${kind}`, { name: names[next?.seat ?? 0] ?? "" })}
  text={t(`curtain-${kind}-text`)}
>
  <!-- The second click of a double click on Confirm must not lift it. -->
  <div class="form-rows" onclickcapture={(event) => event.detail > 1 && event.stopPropagation()}>
    {#if next}
      <button class="button primary" onclick={() => visit.show(next.room)} {@attach (it) => it.focus()}>
        {t("curtain-lift", { name: names[next.seat] ?? "" })}
      </button>
    {/if}
    <div class="form-buttons">
      {#each others as { room, seat } (seat)}
        <button class="button" onclick={() => visit.show(room)}>
          <SeatMark {seat} />{t("curtain-lift", { name: names[seat] ?? "" })}
        </button>
      {/each}
    </div>
  </div>
</Porch>
