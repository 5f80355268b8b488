<!-- @component Where each player's victory points came from. -->
<script lang="ts">
  import { t } from "../../shared/i18n.svelte";
  import Emblem from "./art/Emblem.svelte";
  import type { Play } from "./play.svelte";
  import type { PlayerView } from "./view";

  let { play }: { play: Play } = $props();
  const players = $derived(play.view.players);
  const sources = $derived([...new Set(players.flatMap((it) => it.point_sources.map(({ source }) => source)))]);

  const pointsFrom = (player: PlayerView, source: string): number =>
    player.point_sources.reduce((sum, it) => sum + (it.source === source ? it.points : 0), 0);
</script>

<table>
  <thead>
    <tr>
      <td></td>
      {#each players as { faction }, seat (seat)}
        <th scope="col" title={play.session.nameOf(seat)}>
          <Emblem {faction} {seat} /><span class={{ "visually-hidden": play.phone.current }}
            >{play.session.nameOf(seat)}</span
          >
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each sources as source (source)}
      <tr>
        <th scope="row">{play.name(source)}</th>
        {#each players as player, seat (seat)}<td>{pointsFrom(player, source) || ""}</td>{/each}
      </tr>
    {/each}
  </tbody>
  <tfoot>
    <tr>
      <th scope="row">{t("ti4-board-total")}</th>
      {#each players as { points }, seat (seat)}<td>{points}</td>{/each}
    </tr>
  </tfoot>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.92rem;
    line-height: 1.2;
    text-align: center;
  }

  th,
  td {
    padding: 0.3rem 0.2rem;
    border-bottom: 1px solid var(--line);
    font-weight: 400;
  }

  [scope="col"] span {
    display: block;
  }

  [scope="row"] {
    text-align: left;
  }

  tfoot :is(th, td) {
    border: 0;
    font-size: 1.1rem;
    font-weight: 700;
  }
</style>
