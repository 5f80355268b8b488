<!-- @component A piece open large, with its neighbours a step away. It can be picked from here too. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Dialog from "../shared/Dialog.svelte";
  import { t } from "../shared/i18n.svelte";
  import Icon from "../shared/Icon.svelte";
  import type { Action } from "./game";
  import RuleLink from "./guide/RuleLink.svelte";

  interface Props {
    /** Undefined while it is closed. */
    title: string | undefined;
    at: number;
    count: number;
    /** The names of the two arrows. */
    steps: [previous: string, next: string];
    /** Why the piece cannot be picked. */
    why?: string;
    /** What it scores now, in a sentence. */
    worth?: string;
    pick?: Pick<Action, "onclick"> & { chosen: boolean };
    onleaf: (at: number) => void;
    onclose: () => void;
    children: Snippet;
  }

  let { title, at, count, steps, why, worth, pick, onleaf, onclose, children }: Props = $props();

  const leaf = (step: number) => title !== undefined && onleaf((at + step + count) % count);

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === "ArrowLeft") leaf(-1);
    if (key === "ArrowRight") leaf(1);
  }

  function choose(): void {
    pick?.onclick();
    onclose();
  }
</script>

<svelte:window {onkeydown} />

<Dialog open={title !== undefined} title={title ?? ""} {onclose}>
  <div class="page">
    {#if why}<p class="why">{why} <RuleLink {why} /></p>{/if}
    {#if worth}<p class="worth">{worth}</p>{/if}
    {@render children()}
  </div>
  <footer>
    {#if count > 1}
      <button class="button round" aria-label={steps[0]} onclick={() => leaf(-1)}>
        <Icon name="chevron-left" />
      </button>
      <span>{at + 1} / {count}</span>
      <button class="button round" aria-label={steps[1]} onclick={() => leaf(1)}>
        <Icon name="chevron-right" />
      </button>
    {/if}
    {#if pick}<button class="button primary" onclick={choose}>
        {t(pick.chosen ? "piece-unpick" : "piece-pick")}
      </button>{/if}
  </footer>
</Dialog>

<style>
  /* Most pieces fit this height, so the arrows stay under the pointer. */
  .page {
    min-height: min(var(--page, 27rem), 60dvh);
    padding-bottom: 0.75rem;
  }

  p {
    margin: 0 0 0.75rem;
    padding: 0.4rem 0.75rem;
    border-radius: var(--radius);
    background: color-mix(in srgb, currentColor 12%, transparent);
    font-weight: 600;
  }

  .why {
    color: var(--danger);
  }

  .worth {
    color: var(--gold);
  }

  footer {
    position: sticky;
    bottom: 0;
    z-index: 2;
    display: flex;
    gap: 0.75rem;
    align-items: center;
    margin: 0 -1.25rem -1.25rem;
    padding: 0.6rem 1.25rem max(0.75rem, env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    background: var(--surface);

    &:not(:has(button)) {
      display: none;
    }
  }

  span {
    min-width: 3.2rem;
    color: var(--text-muted);
    text-align: center;
  }

  .primary {
    margin-left: auto;
  }
</style>
