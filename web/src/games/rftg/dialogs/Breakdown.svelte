<!-- @component Scores in their parts, a column a seat. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import SeatMark from "../../../shared/SeatMark.svelte";
  import { getPlay } from "../play.svelte";
  import { playerAt, type PlayerView } from "../view";

  let { seats }: { seats: number[] } = $props();
  const play = getPlay();
  const { nameOf } = $derived(play.session);

  const players = $derived(seats.map((seat) => ({ seat, ...playerAt(play.view, seat) })));
  const printed = (type: string) => (player: PlayerView) =>
    player.tableau
      .map((id) => play.card(id))
      .reduce((sum, card) => sum + (card.type === type ? card.vp : 0), 0);
</script>

{#snippet cells(value: (player: PlayerView) => number | undefined)}
  {#each players as player (player.seat)}<td>{value(player)?.toString().replace("-", "−")}</td>{/each}
{/snippet}

<table>
  <thead class={{ "visually-hidden": seats.length === 1 }}>
    <tr>
      <td></td>
      {#each seats as seat (seat)}<th scope="col"><SeatMark {seat} /> <span>{nameOf(seat)}</span></th>{/each}
    </tr>
  </thead>
  <tbody>
    <!-- First, so that no number of 6-cost developments pushes it out of sight. -->
    <tr class="total">
      <th scope="row">{t("rftg-score-total")}</th>{@render cells((player) => player.score.total)}
    </tr>
    <tr><th scope="row">{t("rftg-score-worlds")}</th>{@render cells(printed("world"))}</tr>
    <tr><th scope="row">{t("rftg-score-developments")}</th>{@render cells(printed("development"))}</tr>
    {#each players as { seat, score } (seat)}
      {#each Object.keys(score.bonuses) as id (id)}
        <tr>
          <th scope="row" class="bonus">
            <button class="bare" onclick={() => play.read([{ id, seat, placed: true }], 0)}>
              {play.card(id).name}
            </button>
          </th>
          {@render cells((player) => player.score.bonuses[id])}
        </tr>
      {/each}
    {/each}
    <tr><th scope="row">{t("rftg-score-chips")}</th>{@render cells((player) => player.chips)}</tr>
    <tr class="aside">
      <th scope="row">{t("rftg-score-tiebreak")}</th>{@render cells((player) => player.score.tiebreak)}
    </tr>
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
  }

  th,
  table :global(td) {
    padding: 0.4rem 0.3rem;
    border-bottom: 1px solid var(--line);
    text-align: center;
  }

  th[scope="row"] {
    font-weight: 400;
    text-align: left;
  }

  th[scope="col"] {
    width: 18%;
    font-weight: 600;
    font-stretch: 88%;
    overflow-wrap: anywhere;
  }

  .bonus {
    padding-block: 0;
  }

  button {
    min-height: 2rem;
    color: var(--accent);
    text-decoration: underline dotted;
    text-underline-offset: 0.2em;
  }

  .total,
  .total th {
    color: var(--gold);
    font-size: 1.2rem;
    font-weight: 700;
  }

  .aside {
    color: var(--text-muted);
    font-size: 0.85rem;
  }

  @media (pointer: coarse) {
    button {
      min-height: var(--target);
    }
  }

  @media (width < 600px) {
    th[scope="row"] {
      font-stretch: 85%;
    }

    th[scope="col"] {
      min-width: 3.3rem;
      vertical-align: top;

      & span {
        display: block;
        font-size: 0.75rem;
        font-stretch: 75%;
      }
    }
  }
</style>
