<!-- @component The guide's tabs and search, over the part that the address names. -->
<script lang="ts">
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import type { IconName } from "../../shared/icons";
  import { gamePagePath, isPlainClick } from "../router.svelte";
  import Aid from "./Aid.svelte";
  import Components from "./Components.svelte";
  import Glossary from "./Glossary.svelte";
  import { placeOf, TABS, type Book, type Tab } from "./guide";
  import { setReader } from "./reader";
  import Results from "./Results.svelte";
  import Rules from "./Rules.svelte";
  import { wordsOf } from "./search";
  import Setup from "./Setup.svelte";

  interface Props {
    book: Book;
    rest: readonly string[];
    go: (rest: string[]) => void;
    overTable: boolean;
  }

  const ICONS: Record<Tab, IconName> = {
    rules: "book",
    glossary: "log",
    components: "cards",
    aid: "print",
    setup: "check",
  };

  let { book, rest, go, overTable }: Props = $props();

  const { tab, id } = $derived(placeOf(book, rest));
  const entries = $derived(book.module.entries(book.catalogue));
  /** Overwritten by typing, and empty again at each new address. */
  let query = $derived((void rest, ""));
  const words = $derived(wordsOf(query));

  const reader = setReader({
    get book() {
      return book;
    },
    get entries() {
      return entries;
    },
    get overTable() {
      return overTable;
    },
    go: (...to) => go(to),
    link: (...to) => ({
      href: gamePagePath(book.game, "guide", ...to.map(encodeURIComponent)),
      onclick(event) {
        if (!isPlainClick(event)) return;
        event.preventDefault();
        go(to);
      },
    }),
  });
</script>

<div class={["guide", { over: overTable }]}>
  <div class="tools">
    <nav aria-label={t("guide-parts")}>
      {#each TABS as it (it)}
        <a {...reader.link(it)} aria-current={it === tab && !words.length ? "page" : undefined}>
          <Icon name={ICONS[it]} />{t(`guide-tab-${it}`)}
        </a>
      {/each}
    </nav>
    <label>
      <Icon name="search" />
      <input
        class="field"
        type="search"
        aria-label={t("guide-search")}
        placeholder={t("guide-search")}
        bind:value={query}
      />
    </label>
  </div>
  {#if book.module.Paints}<div class="paints"><book.module.Paints /></div>{/if}
  {#if words.length}
    <Results {words} />
  {:else if tab === "rules"}
    <Rules {id} visit={rest} />
  {:else if tab === "glossary"}
    <Glossary {id} />
  {:else if tab === "components"}
    <Components {id} />
  {:else if tab === "aid"}
    <Aid />
  {:else}
    <Setup players={Number(id)} />
  {/if}
</div>

<style>
  .guide {
    /* How far down the things that stick must stay. */
    --clear: 4.75rem;
    container: guide / inline-size;
  }

  .tools {
    position: sticky;
    top: 0.4rem;
    z-index: 3;
    display: flex;
    gap: 0.4rem 1rem;
    justify-content: space-between;
    margin-bottom: 1rem;
    padding: 0.3rem;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--surface);
    box-shadow: 0 0 12px 8px var(--space);
  }

  .over .tools {
    position: static;
    background: var(--space);
    box-shadow: none;
  }

  .over {
    isolation: isolate;
  }

  nav {
    display: flex;
    gap: 0.15rem;
  }

  a {
    display: flex;
    gap: 0.45em;
    align-items: center;
    min-height: var(--target);
    padding: 0 0.85em;
    border-radius: var(--radius);
    color: var(--text-muted);
    font-weight: 600;
    text-decoration: none;
    white-space: nowrap;

    &:hover {
      color: var(--text);
    }

    &[aria-current] {
      background: var(--surface-high);
      color: var(--text);
      box-shadow: inset 0 -3px var(--accent);
    }
  }

  label {
    position: relative;
    display: flex;
    flex: 0 1 20rem;
    align-items: center;
    color: var(--text-muted);

    & :global(svg) {
      position: absolute;
      left: 0.7rem;
    }
  }

  input {
    width: 100%;
    padding-left: 2.4rem;
    color: var(--text);

    &::placeholder {
      color: var(--text-muted);
    }
  }

  .paints {
    position: absolute;
  }

  @container guide (width < 54rem) {
    .tools {
      position: static;
      flex-direction: column;
      box-shadow: none;
    }

    label {
      flex: none;
    }

    a {
      flex: 1 1 auto;
      flex-direction: column;
      gap: 0.1em;
      padding: 0.4em 0.2em 0.45em;
      font-size: 0.85rem;
      font-stretch: 88%;
    }
  }

  @media print {
    .tools {
      display: none;
    }
  }
</style>
