<!-- @component A table's galaxy as a map string, to copy into a new table or another tool. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import { copy } from "../../../shell/table/invite";
  import type { ImperiumView } from "../view";

  let { view }: { view: ImperiumView } = $props();
  const id = $props.id();
  let field = $state<HTMLInputElement>();
  let copied = $state(false);
</script>

{#if !view.open_positions.length}
  <div data-map-string>
    <label for={id}>{t("ti4-form-map-string")}</label>
    <input {id} class="field" readonly value={view.map_string} bind:this={field} />
    <button class="button" aria-live="polite" onclick={async () => (copied = !!field && (await copy(field)))}>
      {t(copied ? "ti4-form-copied" : "ti4-form-copy")}
    </button>
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.25rem 0.4rem;
  }

  label {
    grid-column: 1 / -1;
    color: var(--text-muted);
    font-size: 0.875rem;
  }
</style>
