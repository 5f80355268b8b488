<!-- @component A button that unfolds some things to add. A select would add the first at an arrow key. -->
<script lang="ts">
  import Icon from "../../shared/Icon.svelte";

  interface Props {
    label: string;
    /** Each a value and its words. */
    items: [string, string][];
    onpick: (value: string) => void;
  }

  let { label, items, onpick }: Props = $props();
  let open = $state(false);
  let toggle: HTMLElement;

  function pick(value: string): void {
    open = false;
    toggle.focus();
    onpick(value);
  }
</script>

<button class="button" aria-expanded={open} bind:this={toggle} onclick={() => (open = !open)}>
  {label}<Icon name={open ? "chevron-up" : "chevron-down"} size="1em" />
</button>
{#if open}
  <div>
    {#each items as [value, text], at (at)}
      <button class="button" onclick={() => pick(value)}><Icon name="plus" size="1em" />{text}</button>
    {/each}
  </div>
{/if}

<style>
  .button {
    padding: 0 0.7em;
    font-size: 0.9rem;
    font-weight: 400;
  }

  [aria-expanded] {
    border-style: dashed;
    background: none;
    color: var(--text-muted);
  }

  div {
    display: flex;
    flex: 1 1 100%;
    flex-wrap: wrap;
    gap: 0.3rem;
  }
</style>
