<!-- @component The teacher's strip, first in `<main>`. The table shrinks to make room, so nothing is covered. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    label: string;
    /** Words between asterisks are set in bold. */
    text: string;
    /** Stands before the text, and draws the eye. */
    note?: string;
    heading: Snippet;
    children: Snippet;
  }

  let { label, text, note, heading, children }: Props = $props();

  let height = $state(0);
</script>

<section
  class="tutor"
  aria-label={label}
  bind:offsetHeight={height}
  {@attach ({ parentElement }) => parentElement?.style.setProperty("--tutor-height", `${height}px`)}
>
  <div class="heading">{@render heading()}</div>
  <p aria-live="polite" aria-atomic="true">
    {#if note}<em>{note}</em>{/if}
    {#each text.split("*") as words, at (at)}{#if at % 2}<b>{words}</b>{:else}{words}{/if}{/each}
  </p>
  <div class="buttons">{@render children()}</div>
</section>

<style>
  :global(:root) {
    --tutor: #ff9be2;
  }

  :global(main:has(> .tutor)) {
    --above-tutor: var(--top-bar);
  }

  .tutor ~ :global(*) {
    --top-bar: calc(var(--above-tutor) + var(--tutor-height, 0px));
  }

  .tutor {
    display: grid;
    grid-template: "heading text buttons" / 15rem minmax(0, 60rem) auto;
    gap: 0 1rem;
    align-items: center;
    justify-content: space-between;
    min-height: 4.25rem;
    padding: 0.3rem 0.75rem;
    border-bottom: 2px solid var(--tutor);
    background: linear-gradient(100deg, #351d45, var(--surface) 75%);
  }

  .heading,
  .buttons {
    display: flex;
    gap: 0.3rem;
    align-items: center;
    min-width: 0;
  }

  .heading {
    grid-area: heading;
    line-height: 1.15;
  }

  .buttons {
    grid-area: buttons;
    justify-content: end;
  }

  p {
    grid-area: text;
    margin: 0;
    font-size: 1.05rem;
    line-height: 1.3;
  }

  b {
    color: var(--tutor);
    font-weight: 600;
  }

  em {
    color: var(--gold);
    font-style: normal;
    font-weight: 600;
  }

  @media (width >= 900px) {
    .buttons {
      min-width: 15rem;
    }
  }

  @media (width < 900px) {
    .tutor {
      grid-template: "heading buttons" auto "text text" 1fr / minmax(0, 1fr) auto;
      gap: 0 0.3rem;
      padding: 0.15rem 0.4rem 0.35rem;
    }

    p {
      align-self: start;
      /* Most steps take this much, so the table seldom shifts. */
      min-height: 3lh;
      padding: 0.15rem 0.25rem 0;
      font-size: 0.9rem;
      line-height: 1.22;
    }
  }
</style>
