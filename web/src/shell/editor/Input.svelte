<!-- @component The control for one text, number, flag or choice of the draft. -->
<script lang="ts">
  import { language, t } from "../../shared/i18n.svelte";
  import { getDesk } from "./desk.svelte";
  import type { Path, Shape } from "./editor";
  import Notes from "./Notes.svelte";

  interface Props {
    path: Path;
    shape: Shape;
    /** The field's key. */
    name: string;
    label: string;
    /** What it means when empty. Null for "not given", and undefined if it must be given. */
    usual?: unknown;
    /** Keeps the label for screen readers only. */
    bare?: boolean;
    onchange?: (value: unknown) => void;
  }

  let { path, shape, name, label, usual, bare = false, onchange }: Props = $props();
  const desk = getDesk();
  const id = $props.id();

  const value = $derived(desk.get(path));
  const notes = $derived(desk.notesAt(path));
  const about = $derived({
    id,
    "aria-invalid": notes.some((it) => !it.warning),
    "aria-describedby": `${id}-notes`,
    "data-path": path.join("."),
  });
  const options = $derived.by((): [unknown, string][] | undefined => {
    // A flag that may be left out has three values.
    if (shape.kind === "flag")
      return usual === null ? [true, false].map((it) => [it, t(`editor-is-${it}`)]) : undefined;
    const all: [unknown, string][] | undefined =
      shape.kind === "reference"
        ? desk.pieces.map((it) => [it.values.id, desk.nameOf(it)])
        : shape.choices?.map((it) => [it, desk.words.value(it, name)]);
    return all?.toSorted(([, a], [, b]) => a.localeCompare(b, language.current));
  });

  const set = (to: unknown, typed = false) => (onchange ? onchange(to) : desk.set(path, to, typed));

  function type({ currentTarget: { value } }: { currentTarget: { value: string } }): void {
    set(value === "" ? null : shape.kind === "number" ? Number(value) : value, true);
  }
</script>

<div class={["input", shape.kind, { prose: Number(shape.most) > 100 && shape.kind === "text", bare }]}>
  {#if options}
    {const chosen = $derived(options.findIndex(([it]) => it === (value ?? usual)))}
    <label for={id} class={{ "visually-hidden": bare }}>{label}</label>
    <select
      class="field"
      {...about}
      value={chosen}
      onchange={({ currentTarget }) => set(options[Number(currentTarget.value)]?.[0] ?? null)}
    >
      {#if usual === null || chosen < 0}<option value={-1}>—</option>{/if}
      {#each options as [, text], at (at)}<option value={at}>{text}</option>{/each}
    </select>
  {:else if shape.kind === "flag"}
    <label class="tick">
      <input
        type="checkbox"
        {...about}
        checked={Boolean(value ?? usual)}
        onchange={({ currentTarget }) => set(currentTarget.checked)}
      />{label}
    </label>
  {:else}
    <label for={id} class={{ "visually-hidden": bare }}>{label}</label>
    {#if shape.kind === "number"}
      <input
        class="field"
        type="number"
        min={shape.least ?? 0}
        max={shape.most}
        placeholder={String(usual ?? "")}
        {...about}
        value={value ?? ""}
        oninput={type}
      />
    {:else if Number(shape.most) > 100}
      <textarea class="field" rows="2" {...about} value={String(value ?? "")} oninput={type}></textarea>
    {:else}
      <input
        class="field"
        autocomplete="off"
        spellcheck="false"
        {...about}
        value={value ?? ""}
        oninput={type}
      />
    {/if}
  {/if}
  <Notes {notes} id="{id}-notes" />
</div>

<style>
  .input {
    display: grid;
    flex: 0 1 auto;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15rem;
    align-content: end;
    min-width: 0;
    max-width: 100%;
  }

  .text {
    flex: 1 1 13rem;
  }

  .prose {
    flex-basis: 100%;
  }

  label:not(.tick) {
    color: var(--text-muted);
    font-size: 0.85rem;
  }

  .field {
    width: 100%;
    text-overflow: ellipsis;

    &[aria-invalid="true"] {
      border-color: var(--danger);
      box-shadow: 0 0 0 1px var(--danger);
    }
  }

  [type="number"] {
    width: 5rem;
    padding-right: 0.2em;
  }

  .tick {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    min-height: var(--target);
  }

  [type="checkbox"] {
    flex: none;
    width: 1.4rem;
    height: 1.4rem;
    margin: 0;
    accent-color: var(--accent);
  }
</style>
