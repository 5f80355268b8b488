<!-- @component What a search finds in the rules, the glossary and the catalogue. -->
<script lang="ts">
  import { t } from "../../shared/i18n.svelte";
  import Entries from "./Entries.svelte";
  import Glossary from "./Glossary.svelte";
  import Marked from "./Marked.svelte";
  import { getReader } from "./reader";
  import { bestOf, find } from "./search";
  import { plain, runsOf, type Section } from "./text";

  let { words }: { words: readonly string[] } = $props();
  const reader = getReader();

  const passages = ({ blocks }: Section) => blocks.flatMap(runsOf).map(plain);
  const rules = $derived(find(reader.book.rules, words, (it) => [it.title, ...passages(it)]));
  const terms = $derived(
    find(reader.book.terms, words, (it) => [`${it.name} ${it.alias}`, plain(it.meaning)]),
  );
  const entries = $derived(
    find(reader.entries, words, (it) => [`${it.name} ${it.alias ?? ""}`, it.kind, ...it.lines]),
  );
  const count = $derived(rules.length + terms.length + entries.length);
</script>

<p role="status">{t("guide-found", { count })}</p>
{#if terms.length}
  <h2>{t("guide-tab-glossary")}</h2>
  <Glossary {terms} {words} />
{/if}
{#if rules.length}
  <h2>{t("guide-tab-rules")}</h2>
  <ul>
    {#each rules as section (section.id)}
      <li>
        <a class="panel" {...reader.link("rules", section.id)}>
          <b><Marked text={section.title} {words} /></b>
          <span><Marked text={bestOf(passages(section), words)} {words} /></span>
        </a>
      </li>
    {/each}
  </ul>
{/if}
{#if entries.length}
  <h2>{t("guide-tab-components")}</h2>
  <Entries {entries} {words} />
{/if}

<style>
  p {
    margin: 0;
    color: var(--text-muted);
  }

  h2 {
    margin: 1.25rem 0 0.6rem;
    color: var(--text-muted);
    font-size: 0.85rem;
    font-stretch: 112%;
    letter-spacing: 0.16em;
    text-transform: uppercase;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(26rem, 100%), 1fr));
    gap: 0.6rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  a {
    display: grid;
    align-content: start;
    height: 100%;
    padding: 0.75rem 1rem;
    border-radius: 14px;
    color: inherit;
    font-size: 0.95rem;
    text-decoration: none;

    &:hover {
      border-color: var(--accent);
    }
  }

  b {
    color: var(--accent);
    font-size: 1.05rem;
    font-weight: 600;
  }
</style>
