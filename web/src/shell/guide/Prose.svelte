<!-- @component The paragraphs, lists, tables, notes and pictures of a section. -->
<script lang="ts">
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import { getReader } from "./reader";
  import Spans from "./Spans.svelte";
  import type { Block } from "./text";

  const NOTES = { differs: "warning", reading: "law", tip: "info" } as const;

  let { blocks }: { blocks: readonly Block[] } = $props();
  const reader = getReader();
  const { module, catalogue } = $derived(reader.book);
</script>

{#each blocks as block, at (at)}
  {#if block.is === "figure"}
    <!-- A table's own pack may lack these pieces. -->
    {const shown = $derived(block.ids.flatMap((id) => reader.entries.find((it) => it.id === id) ?? []))}
    {#if shown.length === block.ids.length}
      <figure>
        <div>
          {#each shown as { id, name, selfExplaining } (id)}
            {#if selfExplaining}
              <div class="wide"><module.Face {catalogue} {id} /></div>
            {:else}
              <a {...reader.link("components", id)}>
                <div role="img" aria-label={name}><module.Face {catalogue} {id} /></div>
              </a>
            {/if}
          {/each}
        </div>
        <figcaption>{block.caption}</figcaption>
      </figure>
    {/if}
  {:else if block.is === "table"}
    <table>
      <thead>
        <tr>
          {#each block.rows[0] ?? [] as spans, n (n)}<th><Spans {spans} /></th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each block.rows.slice(1) as row, n (n)}
          <tr>
            {#each row as spans, m (m)}<td><Spans {spans} /></td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {:else if "items" in block}
    <svelte:element this={block.is === "steps" ? "ol" : "ul"}>
      {#each block.items as spans, n (n)}<li><Spans {spans} /></li>{/each}
    </svelte:element>
  {:else if block.is === "heading"}
    <h3><Spans spans={block.spans} /></h3>
  {:else if block.is === "text"}
    <p><Spans spans={block.spans} /></p>
  {:else}
    <p class={["note", block.is]}>
      <strong><Icon name={NOTES[block.is]} size="1.1em" />{t(`guide-note-${block.is}`)}</strong>
      <Spans spans={block.spans} />
    </p>
  {/if}
{/each}

<style>
  p,
  ul,
  ol,
  table,
  figure {
    margin: var(--gap, 0.75em) 0 0;
  }

  h3 {
    margin-top: 1.4em;
    color: var(--colour);
    font-size: 0.85em;
    font-stretch: 112%;
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }

  ul,
  ol {
    padding-left: 1.4em;
  }

  li + li {
    margin-top: calc(var(--gap, 0.75em) / 2);
  }

  li::marker {
    color: var(--colour);
    font-weight: 650;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.95em;
    line-height: 1.3;
  }

  th,
  td {
    padding: calc(var(--gap, 0.75em) / 2) 0.6em calc(var(--gap, 0.75em) / 2) 0;
    border-bottom: 1px solid var(--line);
    text-align: left;
    vertical-align: top;
  }

  th {
    color: var(--text-muted);
    font-size: 0.9em;
    font-weight: 500;
  }

  .note {
    --tone: var(--accent);
    padding: 0.6em 0.85em;
    border-left: 3px solid var(--tone);
    border-radius: 0 var(--radius) var(--radius) 0;
    background: color-mix(in srgb, var(--tone) 8%, var(--surface));
    font-size: 0.95em;
  }

  .differs {
    --tone: var(--gold);
  }

  .reading {
    --tone: var(--phase-consume);
  }

  strong {
    display: flex;
    gap: 0.4em;
    align-items: center;
    color: var(--tone);
    font-size: 0.9em;
    font-weight: 600;
  }

  figure {
    padding: 1rem 0.6rem 0.7rem;
    border-radius: var(--radius);
    background: var(--space);
    break-inside: avoid;

    & > div {
      display: flex;
      flex-wrap: wrap;
      gap: 0.7rem;
      justify-content: center;
    }

    & a {
      width: min(8.5rem, 46%);
      color: inherit;
      text-decoration: none;
    }
  }

  .wide {
    display: grid;
    flex: 0 1 19rem;
  }

  figcaption {
    margin-top: 0.7rem;
    color: var(--text-muted);
    font-size: 0.9em;
    text-align: center;
  }

  @media print {
    figure {
      display: none;
    }

    .note {
      --tone: #000;
      background: none;
    }
  }
</style>
