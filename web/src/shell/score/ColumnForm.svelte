<!-- @component The fields of one player, or of the whole table, as the server asks for them. -->
<script lang="ts">
  import Icon from "../../shared/Icon.svelte";
  import Segments from "../Segments.svelte";
  import Numbers from "./Numbers.svelte";
  import type { Column, Entries, Field } from "./pad.svelte";
  import Picker from "./Picker.svelte";
  import Stepper from "./Stepper.svelte";

  let { column, entries = $bindable() }: { column: Column; entries: Entries } = $props();

  function setNumber(id: string, value: number | undefined): void {
    if (value === undefined) Reflect.deleteProperty(entries.numbers, id);
    else entries.numbers[id] = value;
  }
</script>

{#snippet number(field: Field, about?: string)}
  <Stepper {field} {about} value={entries.numbers[field.id]} onchange={(it) => setNumber(field.id, it)} />
{/snippet}

{#snippet details(pick: string, name: string)}
  {#each column.fields.filter(({ of }) => of === pick) as field (field.id)}{@render number(
      field,
      name,
    )}{/each}
{/snippet}

{#each column.fields.filter(({ of }) => !of) as field (field.id)}
  {const { id, choices = [] } = $derived(field)}
  {#if field.kind === "number"}
    {@render number(field)}
  {:else if field.kind === "list"}
    <Numbers {field} values={entries.lists[id] ?? []} onchange={(it) => (entries.lists[id] = it)} />
  {:else if field.kind === "picks"}
    <Picker {field} {details} picked={entries.picks[id] ?? []} onchange={(it) => (entries.picks[id] = it)} />
  {:else}
    <Segments
      label={field.label}
      values={choices.map((it) => it.id)}
      textOf={(value) => choices.find((it) => it.id === value)?.name ?? ""}
      bind:value={() => entries.picks[id]?.[0] ?? choices[0]?.id ?? "", (it) => (entries.picks[id] = [it])}
    />
  {/if}
{/each}
{#each column.notes as note, at (at)}<p role="status"><Icon name="warning" />{note}</p>{/each}

<style>
  p {
    display: flex;
    gap: 0.5rem;
    margin: 0;
    color: var(--gold);
    font-size: 0.9rem;
  }
</style>
