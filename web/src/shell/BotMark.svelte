<!-- @component Beside a name, where a bot plays the seat: its own, or one that stands in. -->
<script lang="ts">
  import Icon from "../shared/Icon.svelte";
  import type { Table } from "./game";
  import { seatNames, withStandIn } from "./names";

  /** With `corner`, it sits on the corner of the nearest positioned box, and takes no room from the name. */
  let { table, seat, corner = false }: { table: Table; seat: number; corner?: boolean } = $props();
  const label = $derived(withStandIn(table, seat, seatNames(table.seats)[seat] ?? ""));
</script>

{#if table.seats[seat]?.kind === "bot" || table.stand_ins[seat]}
  <span class={{ corner }} title={label} data-bot={seat}><Icon name="bot" size="1em" {label} /></span>
{/if}

<style>
  span {
    display: flex;
    flex: none;
    color: var(--text-muted);
  }

  .corner {
    position: absolute;
    top: -4px;
    left: -2px;
    border-radius: 50%;
    background: var(--surface);
    font-size: 0.8rem;
  }
</style>
