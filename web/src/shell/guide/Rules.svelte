<!-- @component The rules and their contents: all on one page, or over a table a section at a time. -->
<script lang="ts">
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import Prose from "./Prose.svelte";
  import { getReader, reveal } from "./reader";

  /** `visit` is new at each following of a link, even to the same section. */
  let { id, visit }: { id?: string; visit: unknown } = $props();
  const reader = getReader();
  const uid = $props.id();

  const { rules, module } = $derived(reader.book);
  const named = $derived(rules.findIndex((it) => it.id === id));
  const at = $derived(Math.max(0, named));
  const shown = $derived(reader.overTable ? rules.slice(at, at + 1) : rules);
  const [previous, next] = $derived([rules[at - 1], rules[at + 1]]);
  /** Overwritten as the page scrolls. */
  let current = $derived(rules[at]?.id);

  function arrive(node: HTMLElement): void {
    void visit;
    if (!reader.overTable) return reveal(node);
    node.focus({ preventScroll: true });
    node.closest("dialog")?.scrollTo(0, 0);
  }

  function followScroll(): void {
    const passed = (it: Element) => it.getBoundingClientRect().top < innerHeight / 3;
    const sections = [...document.querySelectorAll<HTMLElement>("[data-section]")];
    if (!reader.overTable) current = (sections.findLast(passed) ?? sections[0])?.dataset.section;
  }
</script>

<svelte:window onscroll={followScroll} />

<div class="rules">
  <nav aria-label={t("guide-contents")}>
    {#each rules as { id, title } (id)}
      {const chapter = $derived(module.chapters[id])}
      <a {...reader.link("rules", id)} aria-current={id === current ? "location" : undefined}>
        <span style:color={chapter?.colour}><Icon name={chapter?.icon ?? "book"} size="1.1em" /></span>{title}
      </a>
    {/each}
  </nav>
  <select
    class="field"
    aria-label={t("guide-contents")}
    value={current}
    onchange={({ currentTarget }) => reader.go("rules", currentTarget.value)}
  >
    {#each rules as { id, title } (id)}<option value={id}>{title}</option>{/each}
  </select>
  <div class="sections">
    {#each shown as section (section.id)}
      {const chapter = $derived(module.chapters[section.id])}
      <section
        class={{ panel: !reader.overTable }}
        style:--colour={chapter?.colour}
        data-section={section.id}
        aria-labelledby="{uid}-{section.id}"
        tabindex="-1"
        {@attach section.id === id && arrive}
      >
        <h2 id="{uid}-{section.id}">
          <span><Icon name={chapter?.icon ?? "book"} size="1em" /></span>{section.title}
        </h2>
        <Prose blocks={section.blocks} />
      </section>
    {/each}
    {#if reader.overTable}
      <div class="turn">
        {#if previous}
          <a class="button" {...reader.link("rules", previous.id)}>
            <Icon name="chevron-left" />{previous.title}
          </a>
        {/if}
        {#if next}
          <a class="button next" {...reader.link("rules", next.id)}>
            {next.title}<Icon name="chevron-right" />
          </a>
        {/if}
      </div>
    {/if}
  </div>
</div>

<style>
  .rules {
    --colour: var(--accent);
    display: grid;
    grid-template-columns: 15.5rem minmax(0, 1fr);
    gap: 0.75rem 1.5rem;
    align-items: start;
  }

  nav {
    position: sticky;
    top: var(--clear);
    display: grid;
    max-height: calc(100dvh - var(--clear) - 1rem);
    overflow-y: auto;

    & a {
      display: flex;
      gap: 0.6em;
      align-items: center;
      padding: 0.4em 0.7em;
      border-radius: var(--radius);
      outline-offset: -3px;
      color: var(--text-muted);
      font-size: 0.95rem;
      line-height: 1.2;
      text-decoration: none;
    }

    & a:hover,
    & [aria-current] {
      background: var(--surface-raised);
      color: var(--text);
    }

    & span {
      display: flex;
    }
  }

  select {
    position: sticky;
    top: 0.4rem;
    z-index: 2;
    display: none;
    width: 100%;
    background: var(--surface-raised);
    font-weight: 600;
    box-shadow: 0 0 10px 6px var(--space);

    :global(dialog) & {
      position: static;
      box-shadow: none;
    }
  }

  .sections {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    line-height: 1.55;
  }

  section {
    outline: none;
    scroll-margin-top: var(--clear);
    isolation: isolate;
  }

  .panel {
    padding: clamp(1rem, 3.5cqw, 2rem);
  }

  h2 {
    display: flex;
    gap: 0.6em;
    align-items: center;
    font-size: 1.4rem;

    & span {
      display: flex;
      padding: 0.35em;
      border-radius: 50%;
      background: color-mix(in srgb, var(--colour) 16%, transparent);
      color: var(--colour);
    }
  }

  .turn {
    display: flex;
    gap: 0.6rem;
  }

  .next {
    margin-left: auto;
  }

  @container guide (width < 54rem) {
    .rules {
      --clear: 3.75rem;
      display: flex;
      flex-direction: column;
      align-items: stretch;
    }

    nav {
      display: none;
    }

    select {
      display: block;
    }
  }

  @media (pointer: coarse) {
    nav a {
      min-height: var(--target);
    }
  }

  @media print {
    .rules,
    .sections {
      display: block;
    }

    nav,
    select {
      display: none;
    }

    section.panel {
      --colour: #000 !important;
      padding: 0 0 1.5em;
      border: 0;
    }
  }
</style>
