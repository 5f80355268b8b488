<!-- @component The `pack` option: a file, chosen or dropped, with all that its check found. -->
<script lang="ts">
  import { onMount, tick, untrack } from "svelte";
  import { packPath } from "../../api/http";
  import type { GameEvent } from "../../api/types";
  import { t, type Args } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import Failure from "../Failure.svelte";
  import { recall, remember } from "../storage";
  import { gameTitle, optional } from "../words";
  import { checkPack, readPack, refused, type Verdict } from "./packs";

  interface Props {
    game: string;
    /** Given for a table that has been made. The field then starts from that, and not from the last file. */
    hasPack?: boolean;
    onchange: (text: string | null) => void;
  }

  let { game, hasPack, onchange }: Props = $props();

  const id = $props.id();
  const stored = $derived(`pack.${game}`);
  let field: HTMLElement;
  let input: HTMLInputElement;
  let name = $state<string | null>(null);
  /** The table's own pack is still the choice. */
  let kept = $state(untrack(() => hasPack));
  let verdict = $state.raw<Verdict | null>(null);
  let error = $state.raw<unknown>(null);
  let dragging = $state(false);
  /** Counts choices, so that a slow check cannot speak for a later file. */
  let chosen = 0;

  const say = ({ key, args }: GameEvent) => optional(key, args as Args) ?? t("problem-bad-setup");
  const mistakes = $derived(
    verdict?.game && verdict.game !== game
      ? [t("form-pack-other-game", { other: gameTitle(verdict.game), game: gameTitle(game) })]
      : (verdict?.mistakes.map(say) ?? []),
  );
  const notes = $derived(mistakes.length ? mistakes : (verdict?.warnings.map(say) ?? []));
  const status = $derived.by(() => {
    if (!verdict) return error ? "" : t("form-pack-checking");
    return t(mistakes.length ? "form-pack-bad" : "form-pack-good", { count: notes.length });
  });

  // A game must never start on our tiles while the form shows somebody's file.
  $effect(() => input.setCustomValidity(mistakes.length ? status : ""));

  function clear(): number {
    [name, verdict, error, kept] = [null, null, null, false];
    onchange(null);
    return ++chosen;
  }

  async function take(fileName: string, reading: Promise<string>): Promise<void> {
    const turn = clear();
    name = fileName;
    try {
      const found = await reading.then(async (text) => {
        if (turn === chosen) onchange(text);
        const checked = await checkPack(text);
        if (turn === chosen && checked.game === game) remember(stored, { name: fileName, text });
        return checked;
      }, refused);
      if (turn === chosen) verdict = found;
    } catch (failure) {
      if (turn === chosen) error = failure;
    }
  }

  function choose(file: File | undefined): void {
    if (file)
      void take(file.name, readPack(file))
        .then(tick)
        .then(() => field?.scrollIntoView({ block: "nearest" }));
    // The same file can then be chosen again, once it is corrected.
    input.value = "";
  }

  function remove(): void {
    clear();
    if (hasPack === undefined) remember(stored, undefined);
    input.focus();
  }

  /** Anywhere on the page, as a file dropped beside the field would replace the page. */
  function drag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const locked = input.matches(":disabled");
    dragging = event.type === "dragover" && !locked;
    if (event.type === "drop" && !locked) choose(event.dataTransfer.files[0]);
  }

  onMount(() => {
    if (hasPack !== undefined) return;
    const last = recall<{ name?: unknown; text?: unknown }>(stored);
    if (typeof last?.text === "string") void take(String(last.name), Promise.resolve(last.text));
  });
</script>

<svelte:window ondragover={drag} ondragleave={drag} ondrop={drag} />

<div class="pack" role="group" aria-labelledby={id} bind:this={field}>
  <strong {id}>{t(`${game}-option-pack`)}</strong>
  <small>{optional(`${game}-option-pack-help`)}</small>
  <div class={["zone", { dragging, bad: mistakes.length }]}>
    <label class="button">
      <Icon name="upload" />{t("form-pack-choose")}
      <input type="file" bind:this={input} onchange={() => choose(input.files?.[0])} />
    </label>
    {#if name === null && !kept}
      <small class="hint">{t("form-pack-drop")}</small>
    {:else}
      <span class="name" title={name}>{name ?? t("form-pack-kept")}</span>
      <button type="button" class="button quiet round" aria-label={t("form-pack-remove")} onclick={remove}>
        <Icon name="close" />
      </button>
    {/if}
  </div>
  <p role="status" class={{ bad: mistakes.length, good: verdict && !mistakes.length }}>
    {name === null ? "" : status}
  </p>
  <Failure {error} />
  {#if notes.length}
    {const title = $derived(
      t(`form-pack-${mistakes.length ? "mistakes" : "warnings"}`, { count: notes.length }),
    )}
    <details open>
      <summary>{title}</summary>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
      <ul tabindex="0" aria-label={title}>
        {#each notes as note, at (at)}<li>{note}</li>{/each}
      </ul>
    </details>
  {/if}
  <a href={packPath(game)} download="{game}.yaml"><Icon name="download" />{t("form-pack-download")}</a>
</div>

<style>
  /* Clear of the form's sticky header and footer. */
  .pack {
    scroll-margin-block: 4.5rem;
  }

  strong {
    font-weight: 600;
  }

  small,
  p,
  details {
    display: block;
    margin: 0;
    font-size: 0.875rem;
    line-height: 1.3;
  }

  small {
    color: var(--text-muted);
  }

  .zone {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    margin: 0.4rem 0;
    padding: 0.35rem;
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius);

    &.bad {
      border-color: var(--danger);
    }

    &.dragging {
      box-shadow: var(--glow);
    }
  }

  label {
    position: relative;
    margin-right: 0.6rem;
    padding: 0 0.7em;

    &:has(:disabled) {
      opacity: 0.45;
      pointer-events: none;
    }

    &:has(:focus-visible) {
      outline: 3px solid var(--text);
    }
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    font-size: 0;
    opacity: 0;
    cursor: pointer;
  }

  .name {
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }

  p.bad {
    color: var(--danger);
  }

  .good {
    color: var(--success);
  }

  summary {
    line-height: var(--target);
    cursor: pointer;
  }

  ul {
    max-height: 13rem;
    margin: 0;
    padding: 0 0.6rem;
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--space);
    list-style: none;
    overflow-wrap: anywhere;
  }

  li {
    padding: 0.4rem 0;

    & + & {
      border-top: 1px solid var(--line);
    }
  }

  a {
    display: inline-flex;
    gap: 0.4rem;
    align-items: center;
    min-height: var(--target);
    font-size: 0.9rem;
  }

  @media (pointer: coarse) {
    .hint {
      display: none;
    }
  }
</style>
