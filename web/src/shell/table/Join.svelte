<!-- @component Where an invite link leads. -->
<script lang="ts">
  import { api, Problem } from "../../api/http";
  import type { Table } from "../../api/types";
  import { t } from "../../shared/i18n.svelte";
  import Failure from "../Failure.svelte";
  import NameField from "../NameField.svelte";
  import { playerKey } from "../player";
  import { navigate, tablePath } from "../router.svelte";
  import { recall, remember } from "../storage";
  import { keepTicket } from "../tickets";
  import ColourField from "./ColourField.svelte";
  import DeadEnd from "./DeadEnd.svelte";
  import Porch from "./Porch.svelte";
  import SeatList from "./SeatList.svelte";

  let { table, invite }: { table: Table; invite: string } = $props();

  let name = $state(recall<string>("name") ?? "");
  let colour = $state<number | null>(null);
  let busy = $state(false);
  let error = $state.raw<unknown>(null);

  const code = $derived(error instanceof Problem ? error.code : null);
  // Taking the last seat starts the game, and that news can come before the answer does.
  const full = $derived(code === "table_full" || (table.status !== "waiting" && !busy));
  const enter = () => navigate(tablePath(table.id), { replace: true });
  const watch = $derived({ label: t("join-watch"), onclick: enter });

  async function join(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    busy = true;
    remember("name", name.trim());
    try {
      const { token } = await api.join(table.id, { invite, name: name.trim(), colour, player: playerKey() });
      keepTicket(table.id, table.game, token);
      enter();
    } catch (failure) {
      error = failure;
      busy = false;
    }
  }
</script>

{#if code === "bad_invite"}
  <DeadEnd title={t("lost-invite")} text={t("lost-invite-text")} action={watch} />
{:else if full}
  <DeadEnd title={t("lost-full")} text={t("lost-full-text")} action={watch} />
{:else}
  <Porch game={table.game} title={t("join-title")} text={t("join-text")}>
    <SeatList {table} />
    <form onsubmit={join}>
      <NameField required bind:value={name} />
      <ColourField {table} bind:value={colour} />
      <Failure {error} />
      <button class="button primary" disabled={busy}>{t("join-sit")}</button>
      <button class="button quiet" type="button" onclick={enter}>{watch.label}</button>
    </form>
  </Porch>
{/if}

<style>
  form {
    display: grid;
    gap: 0.6rem;
  }
</style>
