<!-- @component One of a few values, as a row of radio buttons. -->
<script lang="ts" generics="T extends string | number | boolean">
  interface Props {
    label: string;
    values: readonly T[];
    value: T;
    textOf?: (value: T) => string;
    /** Keeps the label for screen readers only. */
    bare?: boolean;
  }

  let { label, values, value = $bindable(), textOf = String, bare = false }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class={{ "visually-hidden": bare }}>{label}</legend>
  <div>
    {#each values as it (it)}
      <label><input type="radio" {name} value={it} bind:group={value} /><span>{textOf(it)}</span></label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: 0.35rem;
    padding: 0;
    font-weight: 600;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    border-radius: var(--radius);
    background: var(--space);
    box-shadow: inset 0 0 0 1px var(--line-strong);
  }

  label {
    position: relative;
    display: grid;
    flex: auto;
    place-items: center;
    min-width: var(--target);
    min-height: var(--target);
    padding: 0 0.7rem;
    color: var(--text-muted);
    text-align: center;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: var(--radius);
    cursor: pointer;
    appearance: none;
  }

  input:checked {
    border: 1px solid var(--accent);
    background: rgb(111 211 255 / 0.16);
    box-shadow: inset 0 -3px var(--accent);
  }

  label:hover,
  input:checked + span {
    color: var(--text);
  }
</style>
