<!-- @component Everything at a table: the invitation, the lobby, the game or its past, or why there is none. -->
<script lang="ts">
  import { t } from "../../shared/i18n.svelte";
  import { seatCoach } from "../coach/seat.svelte";
  import Affairs from "../company/Affairs.svelte";
  import Chat from "../company/Chat.svelte";
  import Clock from "../company/Clock.svelte";
  import MenuButton from "../company/MenuButton.svelte";
  import type { Session } from "../game";
  import Later from "../Later.svelte";
  import { hasGame } from "../modules";
  import OrdersButton from "../orders/OrdersButton.svelte";
  import { navigate, tablePath, type TableRoute } from "../router.svelte";
  import { dropTicket } from "../tickets";
  import WithGame from "../WithGame.svelte";
  import { gameTitle } from "../words";
  import Curtain from "./Curtain.svelte";
  import DeadEnd from "./DeadEnd.svelte";
  import Join from "./Join.svelte";
  import Loading from "./Loading.svelte";
  import Lobby from "./Lobby.svelte";
  import Playing from "./Playing.svelte";
  import Toast from "./Toast.svelte";
  import TopBar from "./TopBar.svelte";
  import UnderBar from "./UnderBar.svelte";
  import type { Visit } from "./visit.svelte";

  /** Time to see what one's last move did, before the curtain falls. */
  const LAST_LOOK = 700;

  let { visit, address }: { visit: Visit; address: TableRoute } = $props();

  const { id, invite, at } = $derived(address);
  const room = $derived(visit.room);
  const link = $derived((room ?? visit.first).state);
  const lost = $derived(link === "missing" || link === "bad-token" || link === "private");
  const table = $derived(lost ? null : (room ?? visit.first).table);
  const title = $derived(table ? gameTitle(table.game) : undefined);
  const tab = $derived(title ? `${title} · Starhall` : "Starhall");
  const invited = $derived(invite !== null && table?.seat === null);

  seatCoach(() => room);

  let latest = $state.raw<Session>();
  const session = $derived(room && latest?.seat === table?.seat ? latest : undefined);

  // The curtain falls by itself only on a seat that has had its turn, so that anyone can ask for a look.
  const turn = $derived({ room, taken: false });
  const done = $derived(visit.shared && !table?.prompts.length && visit.wanting);
  const shown = $derived(session !== undefined && !session.behind && !session.current && !session.busy);
  $effect(() => {
    if (table?.prompts.length) turn.taken = true;
  });
  $effect(() => {
    if (!done || !shown || !turn.taken) return;
    const timer = setTimeout(() => visit.show(null), LAST_LOOK * (session?.pace ?? 0));
    return () => clearTimeout(timer);
  });

  function watchInstead(): void {
    dropTicket(id);
    navigate(tablePath(id), { replace: true });
  }
</script>

<svelte:head><title>{table && visit.asked ? t("title-your-turn", { title: tab }) : tab}</title></svelte:head>

<TopBar {title} game={table?.game} watching={table?.seat === null && !invited}>
  {#key room}
    {#if room && table && !invited}
      <Clock {table} />
      {#if session && room.token}<OrdersButton {table} token={room.token} telling={session} />{/if}
      <Chat {room} {table} />
      <MenuButton {room} {table} />
    {/if}
  {/key}
</TopBar>
{#if link === "missing"}
  <DeadEnd title={t("lost-table")} text={t("lost-table-text")} />
{:else if link === "private"}
  <DeadEnd title={t("lost-private")} text={t("lost-private-text")} />
{:else if link === "bad-token"}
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
  <Lobby room={visit.first} {table} />
{:else if !hasGame(table.game)}
  <DeadEnd title={t("lost-game")} text={t("lost-game-text")} />
{:else if !room}
  <Curtain {visit} {table} />
{:else}
  {#key room}
    <WithGame game={table.game}>
      {#snippet children(game)}
        {#if at === null}
          <UnderBar>
            {#snippet bar()}<Affairs {visit} {room} />{/snippet}
            <Playing {room} {game} onsession={(it) => (latest = it)} />
          </UnderBar>
        {:else}
          <Later load={() => import("../replay/Replay.svelte")}>
            {#snippet children(Replay)}<Replay {room} {game} {at} seat={address.seat} />{/snippet}
          </Later>
        {/if}
      {/snippet}
    </WithGame>
  {/key}
{/if}
{#if link === "offline"}<Toast text={t("bar-offline")} />{/if}
