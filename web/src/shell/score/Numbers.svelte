<!-- @component Several numbers, entered one after another. -->
<script lang="ts">
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import type { Field } from "./pad.svelte";

  const MOST = 40;

  let { field, values, onchange }: { field: Field; values: number[]; onchange: (values: number[]) => void } =
    $props();
  const id = $props.id();
  let input: HTMLInputElement;

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    onchange([...values, input.valueAsNumber]);
    input.value = "";
    input.focus();
  }
</script>

<form {onsubmit}>
  <label for={id}>{field.label}<small>{field.hint}</small></label>
  <input
    {id}
    class="field"
    type="number"
    required
    min={field.least ?? 0}
    max={field.most}
    bind:this={input}
  />
  <button class="button" disabled={values.length >= MOST}>{t("scorepad-add")}</button>
  {#each values as value, at (at)}
    <button
      type="button"
      class="button"
      aria-label={t("scorepad-remove", { what: t("scorepad-vp", { vp: value }) })}
      onclick={() => onchange(values.toSpliced(at, 1))}
    >
      {t("scorepad-vp", { vp: value })}<Icon name="close" size="0.8em" />
    </button>
  {/each}
</form>

<style>
  form {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }

  label {
    width: 100%;
    font-weight: 600;
    line-height: 1.2;
  }

  small {
    display: block;
    color: var(--text-muted);
    font-size: 0.85rem;
    font-weight: 400;
  }

  input {
    width: 5rem;
  }
</style>
