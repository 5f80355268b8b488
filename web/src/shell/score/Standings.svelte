<!-- @component The winner, and each player's points in their parts, from the best down. -->
<script lang="ts">
  import { list, t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import SeatMark from "../../shared/SeatMark.svelte";
  import type { Counted } from "./pad.svelte";

  let { counted, nameOf }: { counted: Counted; nameOf: (seat: number) => string } = $props();

  const { scores, winners } = $derived(counted);
  const ranked = $derived(
    scores
      .map((score, seat) => ({ ...score, seat, tie: Number(score.tiebreak?.[1] ?? 0) }))
      .toSorted((a, b) => b.total - a.total || b.tie - a.tie),
  );
  const begun = $derived(scores.some(({ total }) => total));
  const level = (total: number) => scores.filter((it) => it.total === total).length;
  const how = $derived(
    winners.length > 1 ? "shared" : level(ranked[0]?.total ?? 0) > 1 ? "tiebreak" : "points",
  );
  const signed = (value: unknown) => String(value).replace("-", "−");
</script>

<p role="status" class={{ begun }}>
  {#if begun}
    <Icon name="trophy" />{t("scorepad-winner", { how, names: list(winners.map(nameOf)) })}
  {:else}
    {t("scorepad-empty")}
  {/if}
</p>
{#each begun ? ranked : [] as { seat, lines, total, tiebreak } (seat)}
  <table>
    <thead>
      <tr>
        <th scope="col"><SeatMark {seat} /> {nameOf(seat)}</th><th scope="col">
          {t("scorepad-vp", { vp: signed(total) })}
        </th>
      </tr>
    </thead>
    <tbody>
      {#each lines as [label, points], at (at)}<tr><td>{label}</td><td>{signed(points)}</td></tr>{/each}
      {#if tiebreak && level(total) > 1}<tr class="tie"><td>{tiebreak[0]}</td><td>{tiebreak[1]}</td></tr>{/if}
    </tbody>
  </table>
{/each}

<style>
  p {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    margin: 0;
    color: var(--text-muted);
    overflow-wrap: anywhere;
  }

  .begun {
    color: var(--gold);
    font-size: 1.15rem;
    font-weight: 600;
  }

  table {
    width: 100%;
    border-collapse: collapse;
  }

  th {
    border-bottom: 1px solid var(--line-strong);
    font-weight: 600;
    text-align: left;
    overflow-wrap: anywhere;
  }

  td {
    color: var(--text-muted);
    font-size: 0.95rem;
  }

  tr > :last-child {
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;
  }

  .tie td {
    color: var(--gold);
  }
</style>
