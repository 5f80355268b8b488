<!-- @component Opens a seat's standing orders, and shows how many there are. -->
<script lang="ts">
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import type { Telling, Table } from "../game";
  import { hasOrders, openOrders } from "./words";

  let { table, token, telling }: { table: Table; token: string; telling: Telling } = $props();
  let open = $state(false);
  const playing = $derived(table.status === "playing" && !table.resigned.some((it) => it === table.seat));
  const failed = $derived(table.orders.some((it) => it.failed));
  const label = $derived(t("bar-orders", { count: table.orders.length, failed }));
</script>

{#if hasOrders(table.game) && playing}
  <button class="button quiet round" aria-label={label} title={label} onclick={() => (open = true)}>
    <Icon name="orders" />
    {#if table.orders.length}<span class={{ failed }}>{failed ? "!" : table.orders.length}</span>{/if}
  </button>
  {#if open}
    {#await openOrders(table.game) then { Orders, words }}
      {#if words}<Orders {table} {token} {telling} {words} onclose={() => (open = false)} />{/if}
    {/await}
  {/if}
{/if}

<style>
  button {
    position: relative;
    outline-offset: -3px;
  }

  span {
    position: absolute;
    top: 3px;
    right: 1px;
    min-width: 1.1rem;
    border-radius: 1rem;
    background: var(--accent);
    color: var(--ink);
    font-size: 0.72rem;
    line-height: 1.1rem;
  }

  .failed {
    background: var(--danger);
  }
</style>
