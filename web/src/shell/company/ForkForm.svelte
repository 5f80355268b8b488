<!-- @component Opens a new table at a position of this one, against bots. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { api } from "../../api/http";
  import type { Table } from "../../api/types";
  import { t } from "../../shared/i18n.svelte";
  import { seatNames } from "../names";
  import PassphraseField from "../PassphraseField.svelte";
  import { passphrase, playerKey, playerName } from "../player";
  import type { Room } from "../room.svelte";
  import Select from "../Select.svelte";
  import { enter } from "../tickets";
  import BotField from "./BotField.svelte";
  import Deed from "./Deed.svelte";

  let { room, table, cursor }: { room: Room; table: Table; cursor?: number } = $props();

  const names = $derived(seatNames(table.seats));
  let seat = $state(untrack(() => table.seat ?? 0));
  let bot = $state("normal");

  async function deed(): Promise<void> {
    const { game, seats } = table;
    const name = (table.seat !== null && seats[table.seat]?.name) || playerName() || null;
    enter(
      await api.fork(room.id, room.token, { cursor, seat, bot, name, player: playerKey() }, passphrase()),
      game,
    );
  }
</script>

<Deed label={t("menu-fork-do")} {deed}>
  <p class="form-help">{t("menu-fork-text", { redealt: table.status !== "over" || table.seat === null })}</p>
  <Select
    label={t("menu-fork-seat")}
    values={[...names.keys()]}
    textOf={(it) => names[it] ?? ""}
    bind:value={seat}
  />
  <BotField game={table.game} bind:value={bot} />
  <PassphraseField />
</Deed>
