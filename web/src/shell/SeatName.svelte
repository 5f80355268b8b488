<!-- @component A seat's mark and name for tight places, where an icon stands for "bot". -->
<script lang="ts">
  import SeatMark from "../shared/SeatMark.svelte";
  import BotMark from "./BotMark.svelte";
  import type { Session } from "./game";
  import { seatNames, withStandIn } from "./names";

  let { session, seat }: { session: Session; seat: number } = $props();
  const { table } = $derived(session);
  const inFull = $derived(withStandIn(table, seat, seatNames(table.seats)[seat] ?? ""));
</script>

<span class="seat" title={inFull}>
  <SeatMark {seat} size="1em" />
  <span class="name">{session.nameOf(seat)}</span>
  <BotMark {table} {seat} />
</span>

<style>
  .seat {
    display: flex;
    gap: 0.35em;
    align-items: center;
    min-width: 0;
  }

  .name {
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
</style>
