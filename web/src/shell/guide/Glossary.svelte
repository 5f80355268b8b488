<!-- @component The game's terms, each with its name in the other language and a link to its rule. -->
<script lang="ts">
  import { language } from "../../shared/i18n.svelte";
  import Marked from "./Marked.svelte";
  import { getReader, reveal } from "./reader";
  import { plain, type Term } from "./text";

  /** A search gives `terms`, and the `words` to mark. */
  let { id, terms, words }: { id?: string; terms?: readonly Term[]; words?: readonly string[] } = $props();
  const reader = getReader();

  const shown = $derived(
    terms ?? reader.book.terms.toSorted((a, b) => a.name.localeCompare(b.name, language.current)),
  );
</script>

<dl>
  {#each shown as term (term.id)}
    <div class={["panel", { chosen: term.id === id }]} tabindex="-1" {@attach term.id === id && reveal}>
      <dt>
        <Marked text={term.name} {words} />
        {#if term.alias !== term.name}
          <small lang={language.current === "en" ? "pl" : "en"}><Marked text={term.alias} {words} /></small>
        {/if}
      </dt>
      <dd>
        <Marked text={plain(term.meaning)} {words} />
        <a {...reader.link("rules", term.section)}>
          {reader.book.rules.find((it) => it.id === term.section)?.title}
        </a>
      </dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    gap: 0.6rem;
    margin: 0;
  }

  div {
    padding: 0.75rem 1rem;
    border-radius: 14px;
    outline: none;
    scroll-margin-top: var(--clear);
  }

  dt {
    font-size: 1.05rem;
    font-weight: 600;
  }

  small {
    margin-left: 0.3em;
    color: var(--text-muted);
    font-weight: 400;
  }

  dd {
    margin: 0.15rem 0 0;
    font-size: 0.95rem;
  }

  a {
    font-size: 0.9em;
    white-space: nowrap;
  }
</style>
