<!-- @component Components, each drawn as on the table and explained. A long list comes a part at a time. -->
<script lang="ts">
  import { t } from "../../shared/i18n.svelte";
  import StandInMark from "../../shared/StandInMark.svelte";
  import type { Entry } from "./guide";
  import Marked from "./Marked.svelte";
  import { getReader } from "./reader";

  const AT_A_TIME = 36;

  let { entries, words }: { entries: readonly Entry[]; words?: readonly string[] } = $props();
  const reader = getReader();
  const { module, catalogue } = $derived(reader.book);

  /** Overwritten by asking for more. */
  let most = $derived((void entries, AT_A_TIME));
</script>

<ul>
  {#each entries.slice(0, most) as { id, name, alias, kind, lines, standIn, selfExplaining } (id)}
    <li class={{ panel: !selfExplaining }} data-entry={id}>
      {#if selfExplaining}
        <module.Face {catalogue} {id} />
      {:else}
        <div class="face" aria-hidden="true"><module.Face {catalogue} {id} /></div>
        <div class="words">
          <b><Marked text={name} {words} /></b>
          {#if alias && alias !== name}<small><Marked text={alias} {words} /></small>{/if}
          <small><Marked text={kind} {words} /></small>
          {#each lines as text, at (at)}<p><Marked {text} {words} /></p>{/each}
          {#if standIn}<small class="stand-in">
              <StandInMark partly={standIn.partly} />{standIn.note}
            </small>{/if}
        </div>
      {/if}
    </li>
  {/each}
</ul>
{#if entries.length > most}
  <button class="button" onclick={() => (most += 2 * AT_A_TIME)}>
    {t("guide-more", { count: entries.length - most })}
  </button>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20.5rem, 100%), 1fr));
    gap: 0.6rem;
    margin: 0;
    padding: 0;
    list-style: none;
    isolation: isolate;
  }

  li {
    display: grid;
    break-inside: avoid;
  }

  .panel {
    grid-template-columns: 7.5rem minmax(0, 1fr);
    gap: 0.85rem;
    align-items: start;
    padding: 0.7rem;
    border-radius: 14px;
  }

  .words {
    display: grid;
    font-size: 0.92rem;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  b {
    font-size: 1.05rem;
    font-weight: 600;
  }

  small {
    color: var(--text-muted);
    font-size: 0.85rem;
  }

  p,
  .stand-in {
    margin: 0.4em 0 0;
  }

  .stand-in {
    display: flex;
    gap: 0.4em;
  }

  button {
    display: flex;
    margin: 1rem auto 0;
  }
</style>
