<!-- @component A number of the pad, typed or stepped. Left empty, it is the field's default. -->
<script lang="ts">
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import type { Field } from "./pad.svelte";

  interface Props {
    field: Field;
    value: number | undefined;
    onchange: (value: number | undefined) => void;
    /** What it is about, where the label does not say. */
    about?: string;
  }

  let { field, value, onchange, about }: Props = $props();
  const id = $props.id();
  const { label, hint, least = 0, most = 999, default: usual = 0 } = $derived(field);
  const name = $derived(about ? `${label}: ${about}` : label);
  const now = $derived(value ?? usual);
  const fit = (it: number) => Math.max(least, Math.min(most, Math.round(it)));

  function oninput({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.value === "") return onchange(undefined);
    const fitted = fit(input.valueAsNumber);
    // The field must never show another number than the one that is counted.
    if (fitted !== input.valueAsNumber) input.valueAsNumber = fitted;
    onchange(fitted);
  }
</script>

<div class={{ about }}>
  <label for={id}>
    {label}{#if hint}<small>{hint}</small>{/if}
  </label>
  <button
    class="button round"
    tabindex="-1"
    aria-label={t("scorepad-less", { what: name })}
    onclick={() => onchange(fit(now - 1))}
  >
    <Icon name="minus" size="1em" />
  </button>
  <input
    {id}
    class="field"
    type="number"
    inputmode="numeric"
    min={least}
    max={most}
    aria-label={about && name}
    placeholder={String(usual)}
    value={value ?? ""}
    {oninput}
    onfocus={({ currentTarget }) => currentTarget.select()}
    onkeydown={(event) => {
      const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (!step) return;
      event.preventDefault();
      onchange(fit(now + step));
    }}
  />
  <button
    class="button round"
    tabindex="-1"
    aria-label={t("scorepad-more", { what: name })}
    onclick={() => onchange(fit(now + 1))}
  >
    <Icon name="plus" size="1em" />
  </button>
</div>

<style>
  div {
    display: flex;
    gap: 0.3rem;
    align-items: center;
  }

  label {
    flex: 1;
    font-weight: 600;
    line-height: 1.2;
  }

  small,
  .about label {
    display: block;
    color: var(--text-muted);
    font-size: 0.85rem;
    font-weight: 400;
  }

  input {
    width: 3.75rem;
    padding: 0;
    text-align: center;
    appearance: textfield;

    &::placeholder {
      color: var(--text-muted);
    }

    &::-webkit-inner-spin-button {
      display: none;
    }
  }
</style>
