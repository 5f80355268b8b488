<!-- @component A glance at the piece under the pointer or the focus. Escape closes it, and I opens it in full. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "./i18n.svelte";
  import { asksToOpen } from "./looking";

  interface Props {
    title: string;
    subtitle?: string;
    /** Why the piece is dimmed. */
    why?: string;
    /** Its top left corner, given its size. It is then kept on the screen. */
    place(width: number, height: number): { x: number; y: number };
    onclose: () => void;
    onopen: () => void;
    face: Snippet;
    children: Snippet;
  }

  const MARGIN = 12;

  let { title, subtitle, why, place, onclose, onopen, face, children }: Props = $props();
  let width = $state(0);
  let height = $state(0);

  const corner = $derived(place(width, height));
  const within = (at: number, size: number, room: number) =>
    Math.max(MARGIN, Math.min(at, room - size - MARGIN));

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === "Escape") onclose();
    else if (asksToOpen(event)) onopen();
  }
</script>

<svelte:window {onkeydown} />

<!-- A popover, to show over a dialog too. The piece's own description tells a screen reader all of this. -->
<div
  class="peek"
  popover="manual"
  aria-hidden="true"
  style:left="{within(corner.x, width, innerWidth)}px"
  style:top="{within(corner.y, height, innerHeight)}px"
  bind:offsetWidth={width}
  bind:offsetHeight={height}
  {@attach (node) => node.showPopover()}
>
  {@render face()}
  <div class="words">
    <h3>{title}</h3>
    {#if subtitle}<small>{subtitle}</small>{/if}
    {#if why}<p class="why">{why}</p>{/if}
    {@render children()}
    <small class="hint">{t("piece-peek-hint")}</small>
  </div>
</div>

<style>
  .peek {
    display: grid;
    grid-template-columns: 10.5rem minmax(0, 1fr);
    gap: 0.8rem;
    width: min(28rem, 100vw - 24px);
    margin: 0;
    padding: 0.7rem;
    border: 1px solid var(--line-strong);
    border-radius: 14px;
    background: var(--surface);
    color: inherit;
    font-size: 0.875rem;
    line-height: 1.25;
    box-shadow: var(--shadow);
    pointer-events: none;
    animation: appear var(--quick);
  }

  .words {
    display: flex;
    flex-direction: column;
    gap: 0.35rem;
  }

  h3 {
    font-size: 1.05rem;
  }

  small {
    color: var(--text-muted);
    font-size: 0.8rem;
  }

  .why {
    margin: 0;
    padding: 0.3rem 0.5rem;
    border-radius: 6px;
    background: rgb(255 138 138 / 0.14);
    color: var(--danger);
    font-weight: 600;
  }

  .hint {
    margin-top: auto;
    font-size: 0.72rem;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
