<!-- @component A modal window, or a bottom sheet on a phone. `onclose` must set `open` to false. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "./i18n.svelte";
  import Icon from "./Icon.svelte";

  interface Props {
    open: boolean;
    title: string;
    onclose: () => void;
    children: Snippet;
  }

  let { open, title, onclose, children }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;
  // Lifting the finger after the long press that opened the dialog must not dismiss it.
  let pressedOutside = false;

  $effect(() => {
    if (open) dialog.showModal();
    else dialog.close();
  });
</script>

<dialog
  bind:this={dialog}
  aria-labelledby={id}
  onclose={() => open && onclose()}
  onpointerdown={(event) => (pressedOutside = event.target === dialog)}
  onclick={(event) => {
    if (pressedOutside && event.target === dialog) dialog.close();
    pressedOutside = false;
  }}
>
  {#if open}
    <div class="head">
      <h2 {id}>{title}</h2>
      <button class="button quiet round" aria-label={t("dialog-close")} onclick={() => dialog.close()}>
        <Icon name="close" />
      </button>
    </div>
    <div class="body">{@render children()}</div>
  {/if}
</dialog>

<style>
  dialog {
    width: min(var(--dialog-width, 44rem), 100vw - 2rem);
    max-width: none;
    max-height: 88dvh;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    color: var(--text);
    box-shadow: var(--shadow);
    overscroll-behavior: contain;
  }

  dialog[open] {
    animation: rise var(--quick) ease-out;
  }

  dialog::backdrop {
    background: rgb(3 5 12 / 0.72);
  }

  .head {
    position: sticky;
    top: 0;
    z-index: 1;
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: space-between;
    padding: 0.6rem 0.6rem 0.6rem 1.25rem;
    background: var(--surface);
  }

  h2 {
    font-size: 1.25rem;
  }

  .body {
    padding: 0.25rem 1.25rem max(1.25rem, env(safe-area-inset-bottom));
  }

  @media (max-width: 600px) {
    dialog {
      width: 100%;
      margin-bottom: 0;
      border-width: 1px 0 0;
      border-radius: var(--radius-large) var(--radius-large) 0 0;
    }
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 1.5rem;
    }
  }
</style>
