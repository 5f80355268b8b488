<!-- @component The player's name and colour at this table. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Table } from "../../api/types";
  import { t } from "../../shared/i18n.svelte";
  import NameField from "../NameField.svelte";
  import type { Room } from "../room.svelte";
  import ColourField from "../table/ColourField.svelte";
  import Deed from "./Deed.svelte";

  let { room, table, ondone }: { room: Room; table: Table; ondone: () => void } = $props();

  const { seat, seats, colours } = untrack(() => table);
  let name = $state(seats[seat ?? 0]?.name ?? "");
  let colour = $state(colours[seat ?? 0] ?? null);
  const deed = () => room.act("seat", { name: name.trim() || null, colour: colour ?? undefined });
</script>

<Deed label={t("menu-save")} {deed} {ondone}>
  <NameField bind:value={name} />
  <ColourField {table} bind:value={colour} />
</Deed>
