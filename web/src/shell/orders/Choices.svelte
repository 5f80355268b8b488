<!-- @component One field of an order: a choice, a set, a ranking or counts. -->
<script lang="ts">
  import type { OrderField } from "../../api/types";
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";

  interface Props {
    field: OrderField;
    label: string;
    wordOf: (option: string) => string;
    chosen: string[];
    onchange: (chosen: string[]) => void;
  }

  let { field, label, wordOf, chosen, onchange }: Props = $props();
  const full = $derived(chosen.length >= field.most);

  const add = (option: string) => onchange(field.most === 1 ? [option] : [...chosen, option]);
  const remove = (option: string) => onchange(chosen.filter((_, at) => at !== chosen.lastIndexOf(option)));
</script>

<fieldset>
  <legend>
    {label}{#if field.ranked}<small>{t("orders-ranked")}</small>{/if}
  </legend>
  {#each field.options as option (option)}
    {const place = $derived(chosen.indexOf(option))}
    {const name = $derived(wordOf(option))}
    {#if field.repeats}
      <div class="count">
        <span>{name}</span>
        <button
          class="button round"
          aria-label={t("orders-fewer", { name })}
          disabled={place < 0}
          onclick={() => remove(option)}
        >
          <Icon name="minus" />
        </button>
        <output aria-label={name}>{chosen.filter((it) => it === option).length}</output>
        <button
          class="button round"
          aria-label={t("orders-more", { name })}
          disabled={full}
          onclick={() => add(option)}
        >
          <Icon name="plus" />
        </button>
      </div>
    {:else}
      <button class="button" aria-pressed={place >= 0} onclick={() => (place < 0 ? add : remove)(option)}>
        {#if place >= 0 && field.ranked}<b>{place + 1}</b>{/if}{name}
      </button>
    {/if}
  {/each}
</fieldset>

<style>
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    min-width: 0;
    margin: 0 0 0.9rem;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: 0.35rem;
    padding: 0;
    font-weight: 600;
  }

  small {
    margin-left: 0.6rem;
    color: var(--text-muted);
    font-weight: 400;
  }

  .button {
    font-weight: 500;
  }

  b {
    color: var(--gold);
  }

  .count {
    display: flex;
    flex: 1 1 16rem;
    gap: 0.3rem;
    align-items: center;
    padding-left: 0.7rem;
    border-radius: var(--radius) 22px 22px var(--radius);
    background: var(--space);

    span {
      flex: 1;
    }
  }

  output {
    min-width: 1.6rem;
    font-weight: 600;
    text-align: center;
  }
</style>
