<!-- @component One piece: its form, and beside it the piece as the table will draw it. -->
<script lang="ts">
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import StandInMark from "../../shared/StandInMark.svelte";
  import { getDesk } from "./desk.svelte";
  import type { Path, Values } from "./editor";
  import Fields from "./Fields.svelte";
  import Notes from "./Notes.svelte";
  import { fieldsOf, isSame, valueAt, type Piece } from "./values";

  const RARE = ["id", "text", "out_of_play", "source", "reconstructed"];

  let { piece, go }: { piece: Piece; go: (path: Path) => void } = $props();
  const desk = getDesk();

  const { path, record, values, standIn } = $derived(piece);
  const section = $derived(desk.sections.find(({ name }) => name === path[0]));
  const usual = $derived(
    fieldsOf(desk.form, record).flatMap(({ name }) => (RARE.includes(name) ? [] : name)),
  );
  const Own = $derived(desk.module.forms?.[record]);
  const drawn = $derived.by(() => {
    const sound = desk.drawn?.pack;
    const list = section && (sound?.[section.name] as Values[] | undefined);
    // Until the check is back, a piece that was added or removed shifts the others.
    if (list && list.length !== section?.pieces.length) return list.find(({ id }) => id === values.id);
    return valueAt(sound, path) as Values | undefined;
  });
  const next = $derived.by(() => {
    const at = desk.pieces.findIndex((it) => isSame(it.path, path));
    return [...desk.pieces.slice(at + 1), ...desk.pieces.slice(0, at)].find((it) => it.standIn !== "no");
  });

  function confirm(): void {
    const { path: after } = next ?? { path: [] };
    const kept = Object.entries(values).filter(([name]) => name !== "source" && name !== "reconstructed");
    desk.set(path, Object.fromEntries(kept));
    go(after);
  }

  function remove(): void {
    desk.set(path, undefined);
    go([]);
  }
</script>

<article class={{ own: Own }} aria-labelledby="piece-name">
  <h2 id="piece-name" tabindex="-1" {@attach (heading) => heading.focus({ preventScroll: true })}>
    {desk.nameOf(piece)}
    <small>
      {#if standIn !== "no"}<StandInMark partly={standIn === "partly"} />{/if}
      {t("editor-standing", { how: standIn })}
    </small>
  </h2>
  {#if !Own}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
    <section class="preview panel" aria-label={t("editor-preview")} tabindex="0">
      {#if desk.isWrong(path)}<p class="stale">{t("editor-stale")}</p>{/if}
      {#if desk.drawn && drawn}
        <desk.module.Preview catalogue={desk.drawn.catalogue} {path} id={String(drawn.id)} />
      {/if}
    </section>
  {/if}
  <div class="form" tabindex="-1">
    {#if Own}<Own {path} />{:else}<Fields {path} {record} only={usual} />{/if}
    <Notes notes={desk.notesAt(path)} />
    <details {@attach (more) => void (more.open ||= RARE.some((it) => desk.isWrong([...path, it])))}>
      <summary>{t("editor-more")}</summary>
      <p>{t("editor-more-help")}</p>
      <Fields {path} {record} only={RARE} />
    </details>
    <footer>
      {#if standIn !== "no"}
        <button class="button primary" disabled={desk.isWrong(path)} onclick={confirm}>
          <Icon name="check" />{t("editor-confirm")}
        </button>
      {/if}
      {#if next}
        <button class="button" onclick={() => go(next.path)}>{t("editor-next")}</button>
      {/if}
      {#if section?.shape && section.pieces.length > (section.shape.least ?? 0)}
        <button class="button danger" onclick={remove}>{t("editor-delete")}</button>
      {/if}
    </footer>
  </div>
</article>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem 1.5rem;
    align-content: start;
    align-items: start;
  }

  h2 {
    grid-column: 1 / -1;
    outline: none;
    overflow-wrap: anywhere;
  }

  small {
    margin-left: 0.5rem;
    color: var(--text-muted);
    font-size: 0.9rem;
    font-weight: 400;
    white-space: nowrap;
  }

  .preview {
    position: sticky;
    top: 0.25rem;
    z-index: 3;
    max-height: 30dvh;
    padding: 0.75rem;
    overflow: auto;
    background: var(--surface);
    box-shadow: var(--shadow);
  }

  .form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
    outline: none;

    /* Clear of the drawing, which stays in sight. */
    :global(:is(input, select, textarea, button)) {
      scroll-margin-top: 36dvh;
    }
  }

  summary {
    line-height: var(--target);
    cursor: pointer;
  }

  p {
    margin: 0 0 0.5rem;
    color: var(--text-muted);
    font-size: 0.875rem;
  }

  .stale {
    color: var(--danger);
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }

  @media (width >= 1200px) {
    article:not(.own, :has(:global([data-wide]))) {
      grid-template-columns: minmax(0, 1fr) 20rem;

      .preview {
        grid-area: 2 / 2;
        max-height: 95dvh;
      }
    }
  }
</style>
