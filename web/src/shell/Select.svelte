<!-- @component One of many values, as a drop-down list. -->
<script lang="ts" generics="T extends string | number | null">
  import Icon from "../shared/Icon.svelte";

  interface Props {
    label: string;
    values: readonly T[];
    value: T;
    textOf?: (value: T) => string;
    help?: string;
    /** Keeps the label for screen readers only. */
    bare?: boolean;
  }

  let { label, values, value = $bindable(), textOf = String, help, bare = false }: Props = $props();
  const id = $props.id();
</script>

<div class="select">
  <label for={id} class={{ "visually-hidden": bare }}>{label}</label>
  <div class="box">
    <select {id} class="field" aria-describedby={help && `${id}-help`} bind:value>
      {#each values as it (it)}<option value={it}>{textOf(it)}</option>{/each}
    </select>
    <span><Icon name="chevron-down" size="1em" /></span>
  </div>
  {#if help}<p id="{id}-help" class="form-help">{help}</p>{/if}
</div>

<style>
  .select {
    position: relative;
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
    min-width: 0;
  }

  label {
    font-weight: 600;
  }

  .box {
    position: relative;
    display: flex;
    align-items: center;
  }

  select {
    width: 100%;
    padding-right: 2.25rem;
    text-overflow: ellipsis;
    cursor: pointer;
    appearance: none;
  }

  span {
    position: absolute;
    right: 0.8rem;
    pointer-events: none;
  }
</style>
