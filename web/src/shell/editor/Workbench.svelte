<!-- @component The editor's page. A phone shows either the list or one piece. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import Failure from "../Failure.svelte";
  import { gamePagePath, navigate } from "../router.svelte";
  import { setDesk, type Desk } from "./desk.svelte";
  import type { Path } from "./editor";
  import Fields from "./Fields.svelte";
  import Files from "./Files.svelte";
  import Findings from "./Findings.svelte";
  import PieceForm from "./PieceForm.svelte";
  import Pieces from "./Pieces.svelte";

  let { desk, rest }: { desk: Desk; rest: readonly string[] } = $props();
  setDesk(untrack(() => desk));

  const address = (path: Path) => gamePagePath(desk.game, "editor", ...path.map(String));
  const go = (path: Path) => navigate(address(path));
  const place = $derived(rest.join("/"));
  const piece = $derived(desk.pieces.find(({ path }) => path.join("/") === place));
  const left = $derived(desk.pieces.filter((it) => it.standIn !== "no"));

  $effect(() => {
    void place;
    untrack(() => desk.look(piece?.path ?? []));
  });

  /** Another tab's work must not be overwritten with ours. */
  function onstorage({ key }: StorageEvent): void {
    if (key?.endsWith(`editor.${desk.game}`)) desk.start().catch((error) => (desk.error = error));
  }
</script>

<svelte:window {onstorage} />

<main class={{ open: piece }} aria-busy={desk.checking}>
  <header>
    <button class="button round back" aria-label={t("editor-pieces")} onclick={() => go([])}>
      <Icon name="chevron-left" />
    </button>
    <div class="count">
      <strong role="status">{t("editor-remaining", { count: left.length, all: desk.pieces.length })}</strong>
      <progress
        aria-label={t("editor-progress")}
        max={desk.pieces.length}
        value={desk.pieces.length - left.length}
      ></progress>
    </div>
    <button class="button" disabled={!desk.history.length} onclick={() => desk.undo()}>
      <Icon name="undo" />{t("editor-undo")}
    </button>
    <div class="files"><Files onopen={() => go([])} /></div>
    <Failure error={desk.error} />
  </header>
  <div class="list">
    <Findings warnings={false} {address} />
    <Pieces {address} {go} />
  </div>
  {#if piece}
    {#key place}<PieceForm {piece} {go} />{/key}
  {:else}
    <section class="panel about">
      <h2>{t("editor-title")}</h2>
      <p>{t("editor-intro")}</p>
      <p>{t("editor-kept")}</p>
      {#if left[0]}
        <button class="button primary" onclick={() => go(left[0]?.path ?? [])}>{t("editor-begin")}</button>
      {/if}
      <Fields path={[]} record={desk.form.root} only={["name"]} />
      <Findings warnings {address} />
    </section>
  {/if}
</main>

<style>
  main {
    display: grid;
    grid-template-columns: 19rem minmax(0, 1fr);
    gap: 1rem 1.5rem;
    align-items: start;
    max-width: 90rem;
    margin: 0 auto;
    padding: 0.75rem clamp(0.75rem, 2vw, 2rem) 3rem;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 0.5rem;
    align-items: center;
  }

  .count {
    display: grid;
    flex: 1 1 9rem;
    margin-right: 0.5rem;
    line-height: 1.15;
  }

  progress {
    width: min(100%, 24rem);
    accent-color: var(--success);
  }

  .list {
    position: sticky;
    top: 0.5rem;
    max-height: calc(100dvh - 8rem);
    overflow-y: auto;
  }

  .about {
    display: grid;
    gap: 0.75rem;
    max-width: 44rem;
    padding: 1rem 1.25rem;
  }

  .about > .button {
    justify-self: start;
  }

  p {
    margin: 0;
    color: var(--text-muted);
  }

  .back {
    display: none;
  }

  @media (width < 800px) {
    main {
      grid-template-columns: minmax(0, 1fr);
    }

    .list {
      position: static;
      order: 1;
      max-height: none;
    }

    .open :is(.list, .files) {
      display: none;
    }

    .open .back {
      display: inline-flex;
    }
  }
</style>
