<!-- @component Each player's score after every round. A line carries its seat's shape as well as its colour. -->
<script lang="ts">
  import { t } from "../shared/i18n.svelte";
  import SeatMark from "../shared/SeatMark.svelte";
  import type { Standing } from "./rounds";

  let { rows, names }: { rows: Standing[]; names: string[] } = $props();

  const HEIGHT = 200;
  const PAD = { left: 32, right: 12, top: 12, bottom: 26 };
  const DASHES = ["none", "7 4", "2 4", "10 4 2 4", "14 6", "2 4 2 10"];

  let width = $state(320);

  /** A round number that cuts the span into no more than `most` parts. */
  function stride(span: number, most: number): number {
    return [1, 2, 5, 10, 20, 50, 100].find((step) => span / step <= most) ?? Math.ceil(span / most);
  }

  const scores = $derived(rows.flatMap((row) => row.scores));
  const [least, most] = $derived([Math.min(0, ...scores), Math.max(1, ...scores)]);
  const step = $derived(stride(most - least, 6));
  const [low, high] = $derived([Math.floor(least / step) * step, Math.ceil(most / step) * step]);
  const levels = $derived(Array.from({ length: (high - low) / step + 1 }, (_, i) => low + i * step));
  const every = $derived(stride(rows.length, width / 32));

  const x = (i: number) => PAD.left + (i / Math.max(1, rows.length - 1)) * (width - PAD.left - PAD.right);
  const y = (score = 0) => PAD.top + ((high - score) / (high - low)) * (HEIGHT - PAD.top - PAD.bottom);
  const marked = (i: number) => (rows.length - 1 - i) % every === 0;
</script>

<figure bind:clientWidth={width}>
  <figcaption>{t("end-chart")}</figcaption>
  <svg viewBox="0 0 {width} {HEIGHT}" aria-hidden="true" class="chart">
    {#each levels as level (level)}
      <path d="M{PAD.left} {y(level)}H{width - PAD.right}" stroke="var(--line)" />
      <text x={PAD.left - 10} y={y(level) + 4} text-anchor="end">{level}</text>
    {/each}
    {#each rows as { round }, i (i)}
      {#if marked(i)}<text x={x(i)} y={HEIGHT - 5} text-anchor="middle">{round}</text>{/if}
    {/each}
    {#each names.keys() as seat (seat)}
      <polyline
        points={rows.map((row, i) => `${x(i)},${y(row.scores[seat])}`).join(" ")}
        stroke="var(--seat-{seat})"
        stroke-dasharray={DASHES[seat % DASHES.length]}
      />
      {#each rows as row, i (i)}
        {#if marked(i)}
          <g transform="translate({x(i) - 6} {y(row.scores[seat]) - 6})"><SeatMark {seat} size={12} /></g>
        {/if}
      {/each}
    {/each}
  </svg>
  <div class="visually-hidden">
    <table>
      <thead>
        <tr>
          <td></td>
          {#each names as name (name)}<th scope="col">{name}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as row, i (i)}
          <tr>
            <th scope="row">{t("log-round", { round: row.round })}</th>
            {#each row.scores as score, seat (seat)}<td>{score}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</figure>

<style>
  figure {
    position: relative;
    min-width: 0;
    margin: 0;
  }

  figcaption {
    color: var(--text-muted);
    font-size: 0.9rem;
  }

  .chart {
    display: block;
    width: 100%;
  }

  text {
    fill: var(--text-muted);
    font-size: 12px;
  }

  polyline {
    fill: none;
    stroke-width: 2;
    stroke-linejoin: round;
  }
</style>
