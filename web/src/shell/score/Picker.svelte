<!-- @component Components that are found by a few letters, or in a list, and added with one press. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import StandInMark from "../../shared/StandInMark.svelte";
  import { find, wordsOf } from "../guide/search";
  import type { Field } from "./pad.svelte";

  /** So few are quicker to read than to search. */
  const FEW = 16;

  interface Props {
    field: Field;
    picked: string[];
    onchange: (picked: string[]) => void;
    /** The fields that are about one pick. */
    details: Snippet<[id: string, name: string]>;
  }

  let { field, picked, onchange, details }: Props = $props();
  const id = $props.id();
  let group: HTMLElement;
  let search = $state<HTMLInputElement>();
  let query = $state("");
  let browsing = $state(false);
  let active = $state(0);

  const { label, choices = [], most = Infinity } = $derived(field);
  const words = $derived(wordsOf(query));
  const searchable = $derived(choices.length > FEW);
  const free = $derived(choices.filter((it) => !picked.includes(it.id)));
  const full = $derived(picked.length >= most || !free.length);
  const found = $derived(find(free, words, (it) => [it.name, it.alias ?? "", it.hint ?? ""]));
  const open = $derived(!full && (browsing || words.length > 0));

  function add(choice: string | undefined): void {
    if (choice === undefined) return;
    const typed = words.length > 0;
    onchange([...picked, choice]);
    [query, active] = ["", 0];
    if (typed) search?.focus();
    if (!searchable) group.focus({ preventScroll: true });
  }

  function remove(choice: string): void {
    group.focus({ preventScroll: true });
    onchange(picked.filter((it) => it !== choice));
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") [query, browsing] = ["", false];
    if (event.key === "Enter" && open) add(found[active]?.id);
    if (!step) return;
    event.preventDefault();
    if (open) active = (active + step + found.length) % (found.length || 1);
    else browsing = true;
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: "nearest" });
  }
</script>

{#snippet named({ name, hint, stand_in }: Partial<Field["choices"][number]>)}
  <span class="name">
    {name}
    {#if stand_in}<StandInMark size="1em" /><span class="visually-hidden">{t("scorepad-stand-in")}</span>{/if}
    {#if hint}<small>{hint}</small>{/if}
  </span>
{/snippet}

<div class="picker" role="group" aria-labelledby={id} tabindex="-1" bind:this={group}>
  <div class="head">
    <strong><span {id}>{label}</span> <span class="count" role="status">{picked.length || ""}</span></strong>
    {#if !full}
      <button class="button" aria-expanded={browsing} onclick={() => (browsing = !browsing)}>
        <Icon name={browsing ? "chevron-up" : "chevron-down"} size="1em" />{t(
          searchable ? "scorepad-list" : "scorepad-choose",
        )}
      </button>
    {/if}
  </div>
  {#if searchable && !full}
    <input
      class="field"
      role="combobox"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      enterkeyhint="enter"
      aria-label={t("scorepad-search")}
      aria-expanded={open && found.length > 0}
      aria-controls="{id}-found"
      aria-activedescendant={open && found.length ? `${id}-${active}` : undefined}
      placeholder={t("scorepad-search")}
      bind:this={search}
      bind:value={query}
      oninput={() => (active = 0)}
      {onkeydown}
    />
  {/if}
  {#if open && found.length}
    <div
      class={["found", { searchable }]}
      id="{id}-found"
      role={searchable ? "listbox" : undefined}
      aria-labelledby={searchable ? id : undefined}
    >
      {#each found as choice, at (choice.id)}
        <button
          class="bare"
          id="{id}-{at}"
          {...searchable && { role: "option", tabindex: -1, "aria-selected": at === active }}
          onclick={() => add(choice.id)}
        >
          {@render named(choice)}<Icon name="plus" size="1em" />
        </button>
      {/each}
    </div>
  {:else if open}
    <small role="status">{t("scorepad-none")}</small>
  {/if}
  {#each picked.toReversed() as pick (pick)}
    {const choice = $derived(choices.find((it) => it.id === pick) ?? { id: pick, name: t("scorepad-gone") })}
    <div class="pick">
      <div class="head">
        {@render named(choice)}
        <button
          class="button quiet round"
          aria-label={t("scorepad-remove", { what: choice.name })}
          onclick={() => remove(pick)}
        >
          <Icon name="close" size="1em" />
        </button>
      </div>
      {@render details(pick, choice.name)}
    </div>
  {/each}
</div>

<style>
  .picker,
  .pick {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
    outline: none;
  }

  .head,
  .bare {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    min-height: var(--target);
  }

  strong,
  .name {
    position: relative;
    flex: 1;
    line-height: 1.2;
  }

  strong {
    font-weight: 600;
  }

  .count {
    color: var(--accent);
  }

  small {
    display: block;
    color: var(--text-muted);
    font-size: 0.85rem;
  }

  .found {
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--space);
  }

  .searchable {
    max-height: 15rem;
    overflow-y: auto;
  }

  .bare {
    width: 100%;
    padding: 0.3rem 0.75rem;
    border-radius: var(--radius);

    &:hover,
    &[aria-selected="true"] {
      background: var(--surface-high);
    }
  }

  .pick {
    gap: 0.15rem;
    padding: 0.15rem 0.15rem 0.15rem 0.75rem;
    border-radius: var(--radius);
    background: var(--surface-raised);
  }
</style>
