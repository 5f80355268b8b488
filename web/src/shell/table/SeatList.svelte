<script lang="ts">
  import type { Table } from "../../api/types";
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import SeatMark from "../../shared/SeatMark.svelte";
  import { seatNames } from "../names";

  let { table }: { table: Table } = $props();
  const names = $derived(seatNames(table.seats));
</script>

<ol aria-label={t("form-seats")} aria-live="polite">
  {#each table.seats as { kind }, seat (seat)}
    <li class={kind}>
      <SeatMark {seat} />
      <span class="name">{names[seat]}</span>
      {#if seat === table.seat}<span class="you">{t("seat-you")}</span>{/if}
      <Icon name={kind === "open" ? "clock" : kind} />
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 0.4rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    min-height: var(--target);
    padding: 0 0.9rem;
    border-radius: var(--radius);
    background: var(--surface-raised);
  }

  .open {
    border: 1px dashed var(--line-strong);
    background: none;
    color: var(--text-muted);
  }

  .name {
    flex: 1;
    overflow-wrap: anywhere;
  }

  .you {
    color: var(--accent);
  }
</style>
