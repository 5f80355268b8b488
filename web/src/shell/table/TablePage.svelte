<!-- @component Everything at a table's address: the invitation, the lobby, the game, or why there is none. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { t } from "../../shared/i18n.svelte";
  import { hasGame } from "../modules";
  import { Room } from "../room.svelte";
  import { navigate, tablePath } from "../router.svelte";
  import { dropTicket, ticketFor } from "../tickets";
  import WithGame from "../WithGame.svelte";
  import { gameTitle } from "../words";
  import DeadEnd from "./DeadEnd.svelte";
  import Join from "./Join.svelte";
  import Loading from "./Loading.svelte";
  import Lobby from "./Lobby.svelte";
  import Playing from "./Playing.svelte";
  import Toast from "./Toast.svelte";
  import TopBar from "./TopBar.svelte";

  let { id, invite }: { id: string; invite: string | null } = $props();

  const room = untrack(() => new Room(id, ticketFor(id)?.token ?? null));
  onDestroy(() => room.close());

  const table = $derived(room.table);
  const title = $derived(table ? gameTitle(table.game) : undefined);
  const tab = $derived(title ? `${title} · Starhall` : "Starhall");
  const invited = $derived(invite !== null && table?.seat === null);

  function watchInstead(): void {
    dropTicket(id);
    navigate(tablePath(id), { replace: true });
  }
</script>

<svelte:head>
  <title>{table?.prompts.length ? t("title-your-turn", { title: tab }) : tab}</title>
</svelte:head>
<svelte:window ononline={() => room.reconnect()} />
<svelte:document onvisibilitychange={() => document.hidden || room.reconnect()} />

<TopBar {title} game={table?.game} watching={table?.seat === null && !invited} />
{#if room.state === "missing"}
  <DeadEnd title={t("lost-table")} text={t("lost-table-text")} />
{:else if room.state === "bad-token"}
  <DeadEnd
    title={t("lost-seat")}
    text={t("lost-seat-text")}
    action={{ label: t("join-watch"), onclick: watchInstead }}
  />
{:else if !table}
  <Loading />
{:else if invited}
  <Join {table} invite={invite ?? ""} />
{:else if table.status === "waiting"}
  <Lobby {table} />
{:else if hasGame(table.game)}
  <WithGame game={table.game}>{#snippet children(game)}<Playing {room} {game} />{/snippet}</WithGame>
{:else}
  <DeadEnd title={t("lost-game")} text={t("lost-game-text")} />
{/if}
{#if room.state === "offline"}<Toast text={t("bar-offline")} />{/if}
