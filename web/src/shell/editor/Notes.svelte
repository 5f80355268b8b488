<!-- @component Mistakes and warnings, at the place that they are about. -->
<script lang="ts">
  import Icon from "../../shared/Icon.svelte";
  import { getDesk } from "./desk.svelte";
  import type { Note } from "./editor";

  let { notes, id }: { notes: Note[]; id?: string } = $props();
  const desk = getDesk();
</script>

<div {id} class="notes">
  {#each notes as note, at (at)}
    <p class={{ warning: note.warning }} role={note.warning ? undefined : "alert"}>
      <Icon name={note.warning ? "info" : "warning"} size="1.1em" />{desk.words.note(note)}
    </p>
  {/each}
</div>

<style>
  div {
    grid-column: 1 / -1;
    width: 100%;

    &:not(:has(p)) {
      display: none;
    }
  }

  p {
    display: flex;
    gap: 0.4rem;
    margin: 0.25rem 0 0;
    color: var(--danger);
    font-size: 0.875rem;
    line-height: 1.25;
  }

  .warning {
    color: var(--gold);
  }
</style>
