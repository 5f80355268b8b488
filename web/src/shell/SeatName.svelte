<!-- @component A seat's mark and name for tight places, where an icon stands for "bot". -->
<script lang="ts">
  import { t } from "../shared/i18n.svelte";
  import Icon from "../shared/Icon.svelte";
  import SeatMark from "../shared/SeatMark.svelte";
  import type { Session } from "./game";
  import { seatNames } from "./names";

  let { session, seat }: { session: Session; seat: number } = $props();
  const { seats, stand_ins, resigned } = $derived(session.table);
  const inFull = $derived.by(() => {
    const name = seatNames(seats)[seat] ?? "";
    return stand_ins[seat] ? t(resigned.includes(seat) ? "seat-resigned" : "seat-stood-in", { name }) : name;
  });
  const bot = $derived(seats[seat]?.kind === "bot" || stand_ins[seat]);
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
