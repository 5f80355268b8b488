<script lang="ts">
  import type { Table } from "../../api/types";
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import type { Room } from "../room.svelte";
  import Menu from "./Menu.svelte";

  let { room, table }: { room: Room; table: Table } = $props();
  let open = $state(false);
</script>

<button
  class="button quiet round"
  aria-label={t("menu-title")}
  title={t("menu-title")}
  onclick={() => (open = true)}
>
  <Icon name="menu" />
</button>
{#if open}<Menu {room} {table} onclose={() => (open = false)} />{/if}

<style>
  button {
    outline-offset: -3px;
  }
</style>
