<!-- @component A seat's mark and name for tight places, where an icon stands for "bot". -->
<script lang="ts">
  import Icon from "../shared/Icon.svelte";
  import SeatMark from "../shared/SeatMark.svelte";
  import type { Session } from "./game";
  import { seatNames } from "./names";

  let { session, seat }: { session: Session; seat: number } = $props();
  const inFull = $derived(seatNames(session.table.seats)[seat]);
  const bot = $derived(session.table.seats[seat]?.kind === "bot");
</script>

<span class="seat" title={inFull}>
  <SeatMark {seat} size="1em" />
  <span class="name">{session.nameOf(seat)}</span>
  {#if bot}<span class="bot"><Icon name="bot" size="1em" label={inFull} /></span>{/if}
</span>

<style>
  .seat,
  .bot {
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

  .bot {
    flex: none;
    color: var(--text-muted);
  }
</style>
