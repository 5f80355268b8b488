<!-- @component One of a game's options, in the game's words or, for an option of every game, in ours. -->
<script lang="ts">
  import type { GameOption } from "../../api/types";
  import { t } from "../../shared/i18n.svelte";
  import Segments from "../Segments.svelte";
  import { optional } from "../words";
  import { NUMBER_RANGE } from "./draft";

  let { game, option, value = $bindable() }: { game: string; option: GameOption; value: unknown } = $props();

  const id = $props.id();
  const word = (suffix = "") =>
    optional(`${game}-option-${option.name}${suffix}`) ?? optional(`option-${option.name}${suffix}`);
  const label = $derived(word() ?? t(`${game}-option-${option.name}`));
  const help = $derived(word("-help"));
</script>

{#snippet hint()}
  {#if help}<small id="{id}-help">{help}</small>{/if}
{/snippet}

{#if option.kind === "choice"}
  <div>
    <Segments
      {label}
      values={option.choices}
      textOf={(choice) => word(`-${choice}`) ?? String(choice)}
      bind:value={
        () => option.choices.find((it) => it === value) ?? option.default ?? "", (choice) => (value = choice)
      }
    />
    <div class="below">{@render hint()}</div>
  </div>
{:else}
  {const named = $derived({ "aria-labelledby": id, "aria-describedby": help && `${id}-help` })}
  <label>
    <span><strong {id}>{label}</strong>{@render hint()}</span>
    {#if option.kind === "flag"}
      <input
        type="checkbox"
        role="switch"
        {...named}
        bind:checked={() => value === true, (on) => (value = on)}
      />
    {:else}
      <input type="number" class="field" required {...named} {...NUMBER_RANGE} bind:value />
    {/if}
  </label>
{/if}

<style>
  label {
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: space-between;
    min-height: var(--target);
    cursor: pointer;
  }

  strong {
    font-weight: 600;
  }

  small {
    display: block;
    color: var(--text-muted);
    font-size: 0.875rem;
    line-height: 1.3;
  }

  .below {
    margin-top: 0.35rem;
  }

  .field {
    flex: none;
    width: 6.5rem;
  }

  [role="switch"] {
    flex: none;
    width: 3rem;
    height: 1.7rem;
    margin: 0;
    border: 1px solid var(--line-strong);
    border-radius: 1rem;
    background: radial-gradient(circle closest-side, var(--knob, var(--text-muted)) 70%, transparent 76%) 0 /
      1.6rem no-repeat var(--space);
    cursor: pointer;
    transition: background var(--quick);
    appearance: none;

    &:checked {
      --knob: var(--ink);
      border-color: var(--accent);
      background-color: var(--accent);
      background-position: 100%;
    }
  }

  @media (forced-colors: active) {
    [role="switch"] {
      appearance: auto;
    }
  }
</style>
