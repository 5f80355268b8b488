<!-- @component Steps through a table's past, on the game's own table. -->
<script lang="ts">
  import { onMount, untrack, type Component } from "svelte";
  import { api, Problem } from "../../api/http";
  import { t } from "../../shared/i18n.svelte";
  import type { GameModule, Session } from "../game";
  import GuideDialog from "../guide/GuideDialog.svelte";
  import type { Room } from "../room.svelte";
  import { navigate, replayPath, tablePath } from "../router.svelte";
  import DeadEnd from "../table/DeadEnd.svelte";
  import Loading from "../table/Loading.svelte";
  import Toast from "../table/Toast.svelte";
  import UnderBar from "../table/UnderBar.svelte";
  import { explain } from "../words";
  import { PastSession, sightOf, stopAt } from "./past.svelte";
  import ReplayBar from "./ReplayBar.svelte";

  /** Safari allows only so many changes of address, and a slider would use them up. */
  const SETTLING = 300;

  let props: { room: Room; game: GameModule; at: number; seat: number | null } = $props();
  const { room, game, at, seat: asked } = untrack(() => ({ ...props }));

  let Table = $state.raw<Component<{ session: Session }>>();
  let session = $state.raw<PastSession>();
  let stops = $state.raw<number[]>([]);
  let step = $state(0);
  let seat = $state<number | null>(null);
  let failure = $state.raw<Problem | null>(null);
  let broken = $state(false);

  const wanted = $derived(stops[step] ?? 0);
  const present = $derived(room.table?.cursor);

  function fail(error: unknown): void {
    if (error instanceof Problem && session) failure = error;
    else broken = true;
    if (!(error instanceof Problem)) console.error(error);
  }

  /** The server may be a move ahead of the events that have come. */
  async function fetchStops(): Promise<void> {
    const history = await room.insist(() => api.history(room.id, room.token));
    stops = history.stops.filter((stop, index) => !index || stop <= room.events.length);
  }

  async function load(): Promise<void> {
    const [loaded, catalogue] = await Promise.all([game.table(), room.catalogue(), fetchStops()]);
    const { table } = room;
    if (!table) return;
    const free =
      table.status === "over" && table.seat !== null && asked !== null && asked < table.seats.length;
    [Table, step, seat] = [loaded.default, stopAt(stops, at), free ? asked : table.seat];
    session = new PastSession(room, table, game, catalogue, await sightOf(room, wanted, seat));
  }

  onMount(() => void load().catch(fail));

  $effect(() => {
    if (present === undefined || !untrack(() => session)) return;
    const timer = setTimeout(() => {
      const cursor = wanted;
      fetchStops().then(() => (step = stopAt(stops, cursor)), fail);
    }, SETTLING);
    return () => clearTimeout(timer);
  });

  // One request at a time, and then for wherever the slider has got to.
  let fetching = $state(false);
  $effect(() => {
    const shown = session;
    if (!shown || fetching || failure || (shown.sight.cursor === wanted && shown.seat === seat)) return;
    const cursor = wanted;
    fetching = true;
    sightOf(room, cursor, seat, shown.sight)
      .then((sight) => (shown.sight = { ...sight, cursor }), fail)
      .finally(() => (fetching = false));
  });

  $effect(() => {
    if (!session) return;
    const path = replayPath(room.id, wanted, seat === room.table?.seat && asked === null ? null : seat);
    untrack(() => (failure = null));
    const timer = setTimeout(() => history.replaceState(null, "", path), SETTLING);
    return () => clearTimeout(timer);
  });
</script>

{#if broken}
  <DeadEnd
    title={t("lost-broken")}
    text={t("problem-no-such-position")}
    action={{ label: t("end-back"), onclick: () => navigate(tablePath(room.id)) }}
  />
{:else if session && Table && room.table}
  {const table = $derived(room.table)}
  <UnderBar>
    {#snippet bar()}<ReplayBar {room} {table} {stops} waiting={fetching} bind:step bind:seat />{/snippet}
    <main data-cursor={session.sight.cursor}>
      <svelte:boundary onerror={fail}>
        {#key session.seat}<Table {session} />{/key}
      </svelte:boundary>
    </main>
  </UnderBar>
  <GuideDialog {session} />
  {#if failure}<Toast text={explain(failure)} />{/if}
{:else}
  <Loading />
{/if}

<style>
  main {
    display: flex;
    flex-direction: column;
    min-height: calc(100dvh - var(--top-bar));
  }
</style>
