<!-- @component A player's units: their values, and how many of each are on the board. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import UnitIcon from "../art/UnitIcon.svelte";
  import { peekable } from "../cards/peek.svelte";
  import { abilitiesOf, statOf, STATS } from "../cards/stats";
  import type { Play } from "../play.svelte";
  import { playerAt } from "../view";
  import { onBoard } from "./holdings";

  let { play, seat }: { play: Play; seat: number } = $props();
  const player = $derived(playerAt(play.view, seat));
  const units = $derived(Object.values(player.stats).flatMap((id) => play.catalogue.units[id] ?? []));
</script>

<table>
  <thead>
    <tr>
      <td></td>
      {#each STATS as stat (stat)}<th scope="col">{t(`ti4-panel-${stat}`)}</th>{/each}
      <th scope="col">{t("ti4-panel-on-board")}</th>
    </tr>
  </thead>
  <tbody>
    {#each units as unit (unit.id)}
      {const type = $derived(play.catalogue.unit_types[unit.type])}
      <tr>
        <th scope="row">
          <button class="bare" onclick={() => play.look(unit.id)} {@attach peekable(play, unit.id)}>
            <UnitIcon piece={unit.type} {seat} />
            <span>{play.name(unit.id)}<small>{abilitiesOf(unit).join(" · ")}</small></span>
          </button>
        </th>
        {#each STATS as stat (stat)}<td>{statOf(unit, stat) || "–"}</td>{/each}
        <td class="count">
          {onBoard(player, unit.type)}{#if type && !type.carried}/{type.plastic}{/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.85rem;
    line-height: 1.15;
  }

  thead th {
    padding: 0 0.15rem 0.2rem;
    color: var(--text-muted);
    font-size: 0.68rem;
    font-stretch: 80%;
    font-weight: 400;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  td {
    font-weight: 600;
    text-align: center;
  }

  button {
    display: flex;
    gap: 0.4em;
    align-items: center;
    width: 100%;
    min-height: var(--target);
    font-weight: 600;
    text-align: left;
  }

  small,
  .count {
    color: var(--text-muted);
    font-weight: 400;
  }

  small {
    display: block;
    font-size: 0.7rem;
  }
</style>
