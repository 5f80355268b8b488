<!-- @component A seat's colour, of those that no other person has. -->
<script lang="ts">
  import type { Table } from "../../api/types";
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";

  const COLOURS = 8;

  let { table, value = $bindable() }: { table: Table; value: number | null } = $props();
  const name = $props.id();
  const taken = $derived(
    table.colours.filter((_, seat) => seat !== table.seat && table.seats[seat]?.kind === "person"),
  );
</script>

<fieldset>
  <legend>{t("colour-label")}</legend>
  {#each { length: COLOURS }, colour (colour)}
    {const word = $derived(t("colour-name", { colour }))}
    <label title={word} style:--colour="var(--colour-{colour})">
      <input
        type="radio"
        {name}
        value={colour}
        aria-label={word}
        disabled={taken.includes(colour)}
        bind:group={value}
      />
      {#if taken.includes(colour)}<Icon name="close" />{:else if value === colour}<Icon name="check" />{/if}
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: flex;
    flex-wrap: wrap;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: 0.2rem;
    padding: 0;
    font-weight: 600;
  }

  label {
    display: grid;
    flex: 1 0 12.5%;
    place-items: center;
    color: var(--ink);

    > :global(*) {
      grid-area: 1 / 1;
    }

    > :global(svg) {
      z-index: 1;
      pointer-events: none;
    }
  }

  input {
    width: var(--target);
    height: var(--target);
    margin: 0;
    padding: 4px;
    border: 2px solid transparent;
    border-radius: 50%;
    background: var(--colour) content-box;
    cursor: pointer;
    appearance: none;
    forced-color-adjust: none;

    &:checked {
      border-color: var(--text);
    }

    &:disabled {
      opacity: 0.35;
      cursor: not-allowed;
    }
  }

  @media (max-width: 430px) {
    label {
      flex-basis: 25%;
    }
  }
</style>
