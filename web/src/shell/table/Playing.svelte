<!-- @component A game under way: loads its table and gives it a session. -->
<script lang="ts">
  import { onMount, type Component } from "svelte";
  import { Problem } from "../../api/http";
  import { t } from "../../shared/i18n.svelte";
  import type { GameModule, Session } from "../game";
  import GuideDialog from "../guide/GuideDialog.svelte";
  import RuleLink from "../guide/RuleLink.svelte";
  import type { Room } from "../room.svelte";
  import { TableSession } from "../session.svelte";
  import { markRead, readAt } from "../bookmarks";
  import FirstGame from "../tutorial/FirstGame.svelte";
  import { explain } from "../words";
  import Announcer from "./Announcer.svelte";
  import DeadEnd from "./DeadEnd.svelte";
  import Loading from "./Loading.svelte";
  import Sounds from "./Sounds.svelte";
  import Toast from "./Toast.svelte";

  let { room, game, onsession }: { room: Room; game: GameModule; onsession?: (session: Session) => void } =
    $props();

  let Table = $state.raw<Component<{ session: Session }>>();
  let session = $state.raw<TableSession>();
  let broken = $state(false);
  let visibility = $state(document.visibilityState);

  function fail(error: unknown): void {
    console.error(error);
    broken = true;
  }

  async function load(): Promise<void> {
    const [loaded, catalogue] = await Promise.all([game.table(), room.catalogue()]);
    Table = loaded.default;
    if (left || !room.table) return;
    session = new TableSession(room, room.table, game, catalogue);
    onsession?.(session);
  }

  let left = false;
  onMount(() => {
    load().catch(fail);
    return () => (left = true);
  });

  // On arrival, and whenever the tab comes back into sight, mark what went unseen.
  let away = true;
  $effect(() => {
    if (!session) return;
    if (visibility === "hidden") {
      away = true;
      return;
    }
    const seen = readAt(room.id, session.seat, "log");
    if (away && seen && seen < session.log.length) session.leftAt = seen;
    away = false;
    markRead(room.id, session.seat, "log", session.log.length);
  });

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === "Escape" && !document.querySelector("dialog[open]")) session?.skip();
  }
</script>

<svelte:window {onkeydown} />
<svelte:document bind:visibilityState={visibility} />

{#if broken}
  <DeadEnd
    title={t("lost-broken")}
    text={t("lost-broken-text")}
    action={{ label: t("lost-reload"), onclick: () => location.reload() }}
  />
{:else if session && Table}
  <main>
    <FirstGame {session} />
    <svelte:boundary onerror={fail}>
      <Table {session} />
      <Announcer {session} />
      <Sounds {session} {game} />
    </svelte:boundary>
  </main>
  <GuideDialog {session} />
  {#if session.failure}
    {const text = $derived(explain(session.failure))}
    {const illegal = $derived(session.failure instanceof Problem && session.failure.code === "illegal_move")}
    <Toast {text} onclose={() => session && (session.failure = null)}>
      {#if illegal}<RuleLink round why={text} prompt={session.prompt?.kind} />{/if}
    </Toast>
  {/if}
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
