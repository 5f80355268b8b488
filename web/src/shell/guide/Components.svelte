<!-- @component The catalogue, with a filter for each way in which the listed components differ. -->
<script lang="ts">
  import { t } from "../../shared/i18n.svelte";
  import Entries from "./Entries.svelte";
  import { getReader } from "./reader";

  let { id }: { id?: string } = $props();
  const reader = getReader();
  const { entries, book } = $derived(reader);

  /** By facet. The values are words, so a change of language starts afresh. */
  let wanted = $derived<Record<string, string>>((void entries, {}));

  const fitting = (but?: string) =>
    entries.filter(({ facets }) =>
      Object.entries(wanted).every(([key, value]) => key === but || !value || facets[key]?.includes(value)),
    );
  const one = $derived(entries.filter((it) => it.id === id || encodeURIComponent(it.id) === id));
  const shown = $derived(one.length ? one : fitting());
  const filters = $derived(
    [...new Set(entries.flatMap(({ facets }) => Object.keys(facets)))].flatMap((key) => {
      const values = [...new Set(fitting(key).flatMap(({ facets }) => facets[key] ?? []))];
      if (values.every((it) => /^\d+$/.test(it))) values.sort((a, b) => Number(a) - Number(b));
      return values.length > 1 || wanted[key] ? { key, values } : [];
    }),
  );
</script>

<div class="filters">
  {#if one.length}
    <a class="button" {...reader.link("components")}>{t("guide-all-components")}</a>
  {:else}
    {#each filters as { key, values } (key)}
      <label>
        {t(`${book.game}-guide-facet-${key}`)}
        <select
          class={["field", { set: wanted[key] }]}
          bind:value={() => wanted[key] ?? "", (value) => (wanted = { ...wanted, [key]: value })}
        >
          <option value="">{t("guide-any")}</option>
          {#each values as value (value)}<option {value}>{value}</option>{/each}
        </select>
      </label>
    {/each}
  {/if}
</div>
{#if !one.length}
  <p>
    <span role="status">{t("guide-count", { count: shown.length, total: entries.length })}</span>
    {#if shown.length < entries.length}
      <button class="button quiet" onclick={() => (wanted = {})}>{t("guide-clear")}</button>
    {/if}
  </p>
{/if}
<Entries entries={shown} />

<style>
  .filters {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
    gap: 0.5rem 0.6rem;
    align-items: end;
  }

  a {
    grid-column: span 2;
    margin-bottom: 0.75rem;
  }

  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15rem;
    color: var(--text-muted);
    font-size: 0.85rem;
  }

  select {
    padding: 0 0.4em;
    color: var(--text);
    font-size: 1rem;
    text-overflow: ellipsis;
  }

  .set {
    border-color: var(--accent);
    background: var(--surface-high);
  }

  p {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    min-height: var(--target);
    margin: 0.2rem 0;
    color: var(--text-muted);
  }

  button {
    color: var(--accent);
  }
</style>
