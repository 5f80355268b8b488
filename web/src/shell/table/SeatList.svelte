<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Table } from "../../api/types";
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import SeatMark from "../../shared/SeatMark.svelte";
  import { seatNames } from "../names";

  let { table, actions }: { table: Table; actions?: Snippet<[number]> } = $props();
  const names = $derived(seatNames(table.seats));
</script>

<ol aria-label={t("form-seats")} aria-live="polite">
  {#each table.seats as { kind }, seat (seat)}
    <li class={kind}>
      <SeatMark {seat} />
      <span class="name">
        {names[seat]}
        {#if seat === table.seat}<small class="you">{t("seat-you")}</small>{/if}
        {#if seat === table.host}<small>{t("seat-host")}</small>{/if}
        {#if table.resigned.includes(seat)}
          <small>{t("end-seat-resigned")}</small>
        {:else if table.stand_ins[seat]}
          <small>{t("seat-bot-plays")}</small>
        {/if}
      </span>
      {@render actions?.(seat)}
      {#if !actions}<Icon name={kind === "open" ? "clock" : kind} />{/if}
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
    flex-wrap: wrap;
    gap: 0 0.6rem;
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
    flex: 1 1 7rem;
    padding: 0.6rem 0;
    overflow-wrap: anywhere;
  }

  small {
    margin-left: 0.3rem;
    color: var(--text-muted);
    font-size: 0.85rem;
  }

  .you {
    color: var(--accent);
  }
</style>
