<!-- @component Scores in their parts, a column a seat. -->
<script module lang="ts">
  export interface ScoreRow {
    label: string;
    points(seat: number): number | undefined;
    /** Opens the piece that the row is about. */
    onclick?: () => void;
  }
</script>

<script lang="ts">
  import { t } from "../shared/i18n.svelte";
  import SeatMark from "../shared/SeatMark.svelte";
  import type { Session } from "./game";

  interface Props {
    session: Session;
    seats: number[];
    total: ScoreRow["points"];
    rows: ScoreRow[];
    tiebreak: ScoreRow;
  }

  let { session, seats, total, rows, tiebreak }: Props = $props();
</script>

{#snippet row({ label, points, onclick }: ScoreRow, kind?: string)}
  <tr class={kind}>
    <th scope="row" class={{ bonus: onclick }}>
      {#if onclick}<button class="bare" {onclick}>{label}</button>{:else}{label}{/if}
    </th>
    {#each seats as seat (seat)}<td>{points(seat)?.toString().replace("-", "−")}</td>{/each}
  </tr>
{/snippet}

<table>
  <thead class={{ "visually-hidden": seats.length === 1 }}>
    <tr>
      <td></td>
      {#each seats as seat (seat)}<th scope="col">
          <SeatMark {seat} /> <span>{session.nameOf(seat)}</span>
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    <!-- First, so that no number of parts pushes it out of sight. -->
    {@render row({ label: t("score-total"), points: total }, "total")}
    {#each rows as part, at (at)}{@render row(part)}{/each}
    {@render row(tiebreak, "aside")}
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
  td {
    padding: 0.4rem 0.3rem;
    border-bottom: 1px solid var(--line);
    text-align: center;
  }

  th[scope="row"] {
    font-weight: 400;
    text-align: left;
  }

  th[scope="col"] {
    width: 15%;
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
