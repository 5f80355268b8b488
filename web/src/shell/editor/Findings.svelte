<!-- @component All the mistakes, or all the warnings, each with a link to its piece. -->
<script lang="ts">
  import { t } from "../../shared/i18n.svelte";
  import { follow } from "../router.svelte";
  import { getDesk } from "./desk.svelte";
  import type { Path } from "./editor";
  import { isUnder } from "./values";

  let { warnings, address }: { warnings: boolean; address: (path: Path) => string } = $props();
  const desk = getDesk();
  const notes = $derived(desk.notes.filter((it) => it.warning === warnings));
</script>

{#if notes.length}
  <details open={!warnings}>
    <summary class={{ warnings }}>
      {t(warnings ? "editor-warnings" : "editor-mistakes", { count: notes.length })}
    </summary>
    <ul>
      {#each notes as note, at (at)}
        {const piece = $derived(desk.pieces.find(({ path }) => isUnder(note.path, path)))}
        <li>
          {#if piece}<a href={address(piece.path)} onclick={follow}>
              {desk.nameOf(piece)}
            </a>{:else}{desk.words.field(String(note.path[0] ?? "name"))}{/if}: {desk.words.note(note)}
        </li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  summary {
    color: var(--danger);
    padding-block: 0.65rem;
    cursor: pointer;
  }

  .warnings {
    color: var(--gold);
  }

  ul {
    margin: 0;
    padding-left: 1.2rem;
    font-size: 0.9rem;
  }

  li {
    padding-bottom: 0.4rem;
  }
</style>
