<!-- @component A unit's values and abilities, as on a faction sheet. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import type { Unit } from "../view";
  import { abilitiesOf, statOf, STATS } from "./stats";

  let { unit }: { unit: Unit } = $props();
  const stats = $derived(STATS.filter((it) => statOf(unit, it)));
  const abilities = $derived(abilitiesOf(unit));
</script>

{#if abilities.length}<p><b>{abilities.join(" · ")}</b></p>{/if}
{#if stats.length}
  <dl>
    {#each stats as stat (stat)}
      <div>
        <dt>{t(`ti4-panel-${stat}`)}</dt>
        <dd>
          {stat === "cost" && unit.batch > 1
            ? t("ti4-panel-batch", { cost: unit.cost, batch: unit.batch })
            : statOf(unit, stat)}
        </dd>
      </div>
    {/each}
  </dl>
{/if}

<style>
  dl {
    display: flex;
    gap: 0.25em;
    margin: 0;
  }

  div {
    flex: 1;
    padding: 0.15em 0.2em;
    border-radius: 6px;
    background: var(--surface-raised);
    text-align: center;
  }

  dt {
    color: var(--text-muted);
    font-size: 0.85em;
  }

  dd {
    margin: 0;
    font-size: 1.15em;
    font-weight: 700;
    white-space: nowrap;
  }
</style>
