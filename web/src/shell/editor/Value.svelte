<!-- @component Any value of the draft, by its shape: a record, a list, or a single control. -->
<script lang="ts">
  import { tick } from "svelte";
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import { getDesk } from "./desk.svelte";
  import type { Path, Shape } from "./editor";
  import Fields from "./Fields.svelte";
  import Input from "./Input.svelte";
  import Notes from "./Notes.svelte";
  import Remove from "./Remove.svelte";
  import Value from "./Value.svelte";

  interface Props {
    path: Path;
    shape: Shape;
    name: string;
    label: string;
    usual?: unknown;
    removable?: boolean;
    onchange?: (value: unknown) => void;
  }

  let { path, shape, name, label, usual, removable = false, onchange }: Props = $props();
  const desk = getDesk();
  const id = $props.id();
  let group = $state<HTMLElement>();

  const { item, record } = $derived(shape);
  const place = $derived(path.at(-1));
  const entries = $derived(item ? ((desk.get(path) ?? []) as unknown[]) : []);
  const ticked = $derived(item?.choices && !desk.module.repeats.includes(name) ? item.choices : undefined);
  /** The entries of a list of lists are named apart from those of the inner lists. */
  const entry = $derived(desk.words.entry(item?.item ? `${name}-list` : name));

  async function add(): Promise<void> {
    if (item) desk.set([...path, entries.length], desk.blank(item));
    await tick();
    const added = group?.querySelectorAll(":scope > .body > [data-removable]")[entries.length - 1];
    added?.querySelector<HTMLElement>("input, select")?.focus();
  }

  function raise(at: number): void {
    const all = desk.get(path.slice(0, -1)) as unknown[];
    desk.set(path.slice(0, -1), all.toSpliced(at - 1, 2, all[at], all[at - 1]));
  }

  const toggle = (it: unknown) =>
    desk.set(path, entries.includes(it) ? entries.filter((other) => other !== it) : [...entries, it]);
</script>

{#if item || record}
  <div
    class={["group", { entry: typeof place === "number" }]}
    role="group"
    aria-labelledby={id}
    tabindex="-1"
    data-removable={removable || undefined}
    data-path={path.join(".")}
    bind:this={group}
  >
    <div class="head">
      <strong {id}>{label}</strong>
      {#if typeof place === "number" && place > 0}
        {const text = $derived(t("editor-raise", { what: label }))}
        <button class="button quiet round" aria-label={text} title={text} onclick={() => raise(place)}>
          <Icon name="chevron-up" size="1em" />
        </button>
      {/if}
      {#if removable}<Remove {path} {label} />{/if}
    </div>
    {#if record}
      <Fields {path} {record} {label} />
    {:else if item}
      <div class="body">
        {#each ticked ?? [] as it (it)}
          <label>
            <input type="checkbox" checked={entries.includes(it)} onchange={() => toggle(it)} />
            {desk.words.value(it, name)}
          </label>
        {:else}
          {#each { length: entries.length }, at (at)}
            <Value
              path={[...path, at]}
              shape={item}
              {name}
              label="{entry} {at + 1}"
              removable={entries.length > (shape.least ?? 0)}
            />
          {/each}
          {#if entries.length < (shape.most ?? 0)}
            <button class="button" onclick={add}><Icon name="plus" size="1em" />{entry}</button>
          {/if}
        {/each}
      </div>
      <Notes notes={desk.notesAt(path)} />
    {/if}
  </div>
{:else}
  <div class={["single", shape.kind]} data-removable={removable || undefined}>
    <Input {path} {shape} {name} {label} {usual} {onchange} bare={typeof place === "number"} />
    {#if removable}<Remove {path} {label} />{/if}
  </div>
{/if}

<style>
  .group {
    flex: 1 1 100%;
    min-width: 0;
    padding-left: 0.5rem;
    border-left: 2px solid var(--line);
    outline: none;
  }

  .entry {
    padding-block: 0.1rem 0.6rem;
    border-left-color: var(--accent);
    border-radius: 0 var(--radius) var(--radius) 0;
    background: rgb(111 211 255 / 0.05);
  }

  .head {
    display: flex;
    align-items: center;
    min-height: 2rem;
  }

  strong {
    flex: 1;
    font-weight: 600;
  }

  .body {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 0.9rem;
    align-items: start;
  }

  .body > .button {
    font-weight: 400;
  }

  label {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    min-height: var(--target);
    margin-block: -0.25rem;
  }

  input {
    width: 1.4rem;
    height: 1.4rem;
    margin: 0;
    accent-color: var(--accent);
  }

  .single {
    display: flex;
    align-items: end;
    min-width: 0;
    max-width: 100%;
  }

  .text {
    flex: 1 1 13rem;

    &:has(:global(textarea)) {
      flex-basis: 100%;
    }
  }
</style>
