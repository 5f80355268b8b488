<!-- @component A warning that floats under the top bar, so that the table does not shift. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";

  let { text, onclose, children }: { text: string; onclose?: () => void; children?: Snippet } = $props();
</script>

<!-- A popover, to show above an open dialog too. -->
<div popover="manual" {@attach (toast) => toast.showPopover()}>
  <Icon name="warning" />
  <p role="alert">{text}</p>
  {@render children?.()}
  {#if onclose}
    <button class="button quiet round" aria-label={t("dialog-close")} onclick={onclose}>
      <Icon name="close" />
    </button>
  {/if}
</div>

<style>
  div {
    inset: calc(var(--top-bar) + 0.5rem) 0 auto;
    display: flex;
    gap: 0.6rem;
    align-items: center;
    max-width: min(34rem, 100vw - 1rem);
    padding: 0 0.2rem 0 0.9rem;
    border: 1px solid var(--gold);
    border-radius: var(--radius);
    background: var(--surface-raised);
    color: var(--gold);
    box-shadow: var(--shadow);
  }

  p {
    margin: 0.6rem 0.7rem 0.6rem 0;
    color: var(--text);
  }
</style>
