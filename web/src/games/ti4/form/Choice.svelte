<!-- @component One of a few ways to set something up, with a line about the one that is chosen. -->
<script lang="ts" generics="T extends string">
  import type { Snippet } from "svelte";
  import { t } from "../../../shared/i18n.svelte";
  import Segments from "../../../shell/Segments.svelte";

  interface Props {
    name: string;
    values: readonly T[];
    value: T;
    onchange(value: T): void;
    children?: Snippet;
  }

  let { name, values, value, onchange, children }: Props = $props();
</script>

<div data-field={name}>
  <Segments
    label={t(`ti4-form-${name}`)}
    {values}
    textOf={(it) => t(`ti4-form-${name}-${it}`)}
    bind:value={() => value, onchange}
  />
  <small>{t(`ti4-form-${name}-${value}-help`)}</small>
  {@render children?.()}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
  }

  small {
    color: var(--text-muted);
    font-size: 0.875rem;
    line-height: 1.3;
  }
</style>
