<!-- @component What is left to settle about the thing picked: which worker, which way, which payment. -->
<script lang="ts">
  import Pictured from "../../../shared/Pictured.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import type { Decision } from "../decisions/decision";
  import { nudged } from "../decisions/rewards";
  import { getPlay } from "../play.svelte";
  import Glyphs from "../signs/Glyphs.svelte";
  import Mark from "../signs/Mark.svelte";
  import { RESOURCES } from "../view";
  import { say, ui } from "../words";

  let { decision }: { decision: Decision } = $props();
  const play = getPlay();
</script>

{#each decision.groups as { name, choices, chosen } (name)}
  <div class="group" role="group" aria-label={ui(`group-${name.split(" ")[0]}`)} data-group={name}>
    {#each choices as { id, label, glyphs, terse } (id)}
      <button
        class={["button", { terse }]}
        title={terse ? label : undefined}
        aria-pressed={id === chosen}
        data-choice={id}
        onclick={() => play.choose(name, id)}
      >
        {#if terse}<Pictured {label}><Glyphs glyphs={glyphs ?? []} /></Pictured>{:else}<span>{label}</span>
          {#if glyphs?.length}<Glyphs {glyphs} />{/if}{/if}
      </button>
    {/each}
  </div>
{/each}
{#if decision.bundles}
  {const { all, chosen } = $derived(decision.bundles)}
  {#snippet step(item: (typeof RESOURCES)[number], by: 1 | -1)}
    {const next = $derived(nudged(all, chosen, item, by))}
    <button
      class="button terse"
      aria-label={ui(by > 0 ? "more" : "fewer", { item: say(`item-${item}`) })}
      disabled={!next}
      data-step="{item}:{by}"
      onclick={() => next && play.choose("bundle", next)}
    >
      <Icon name={by > 0 ? "plus" : "minus"} size="1em" />
    </button>
  {/snippet}
  {#each RESOURCES as item (item)}
    <div class="group stepper" role="group" aria-label={say(`item-${item}`)}>
      {@render step(item, -1)}
      <b><Mark sign={item} />{all[chosen]?.[item]}</b>
      {@render step(item, 1)}
    </div>
  {/each}
{/if}

<style>
  .group {
    --wrap: nowrap;
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    align-items: center;
  }

  .button {
    gap: 0.3em;
    padding: 0 0.55em;
    font-size: 0.92rem;
    font-stretch: 88%;
  }

  .button span {
    max-width: 8.5rem;
  }

  .terse {
    padding: 0 0.4em;
    font-size: 1.1rem;
  }

  .stepper {
    gap: 0;
  }

  b {
    display: grid;
    justify-items: center;
    min-width: 1.4rem;
    line-height: 1.1;
  }
</style>
