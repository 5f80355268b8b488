<!-- @component Each seat's chance of winning through a game, with the reader's costliest decisions marked. -->
<script lang="ts">
  import type { Review } from "../../api/types";
  import { t } from "../../shared/i18n.svelte";
  import SeatMark from "../../shared/SeatMark.svelte";
  import type { Session } from "../game";
  import { percent } from "./words";

  let { session, review, finished }: { session: Session; review: Review; finished: boolean } = $props();

  const HEIGHT = 210;
  const PAD = { left: 42, right: 14, top: 14, bottom: 26 };
  const DASHES = ["7 4", "2 4", "10 4 2 4", "14 6", "2 4 2 10"];
  const LEVELS = [0, 25, 50, 75, 100];
  const LABEL_ROOM = 22;

  let width = $state(320);

  const end = $derived(Math.max(1, session.table.cursor));
  const x = (cursor: number) => PAD.left + (cursor / end) * (width - PAD.left - PAD.right);
  const y = (chance: number) => PAD.top + (1 - chance) * (HEIGHT - PAD.top - PAD.bottom);

  /** The reader's comes last, to lie on top. */
  const lines = $derived.by(() => {
    const winners = finished ? (session.result?.winners ?? []) : [];
    const rivals = [...session.table.seats.keys()].filter((seat) => seat !== session.seat);
    return [...rivals, session.seat ?? 0].map((seat, at) => {
      const own = review.chances.filter((it) => it.seat === seat);
      const result = { cursor: end, chance: Number(winners.includes(seat)) / winners.length };
      return {
        seat,
        own,
        dashes: at < rivals.length ? DASHES[at] : "none",
        path: winners.length ? [...own, result] : own,
      };
    });
  });

  const rounds = $derived(review.chances.filter((it, at) => it.round !== review.chances[at - 1]?.round));
  const ticks = $derived.by(() => {
    const kept: typeof rounds = [];
    for (const it of rounds) {
      const last = kept.at(-1);
      if (it.round > 0 && (!last || x(it.cursor) - x(last.cursor) >= LABEL_ROOM)) kept.push(it);
    }
    return kept;
  });

  /** On the reader's line, whose points need not include the decision itself. */
  function heightAt(cursor: number): number {
    const path = lines.at(-1)?.path ?? [];
    const [before, after] = [
      path.findLast((it) => it.cursor <= cursor),
      path.find((it) => it.cursor > cursor),
    ];
    if (!before || !after) return y((before ?? after)?.chance ?? 0);
    const share = (cursor - before.cursor) / (after.cursor - before.cursor);
    return y(before.chance + share * (after.chance - before.chance));
  }
</script>

<figure bind:clientWidth={width}>
  <figcaption>
    <span class="title">{t("coach-chart")}</span>
    {#each session.table.seats.keys() as seat (seat)}
      <span class="key"><SeatMark {seat} size={12} />{session.nameOf(seat)}</span>
    {/each}
  </figcaption>
  <svg viewBox="0 0 {width} {HEIGHT}" aria-hidden="true" class="chances">
    {#each LEVELS as level (level)}
      <path d="M{PAD.left} {y(level / 100)}H{width - PAD.right}" stroke="var(--line)" />
      <text x={PAD.left - 8} y={y(level / 100) + 4} text-anchor="end">{level}%</text>
    {/each}
    {#each ticks as { cursor, round }, at (at)}
      <path d="M{x(cursor)} {y(0)}v5" stroke="var(--line-strong)" />
      <text x={x(cursor)} y={HEIGHT - 5} text-anchor="middle">{round}</text>
    {/each}
    {#each lines as { seat, dashes, path } (seat)}
      {const last = $derived(path.at(-1))}
      <polyline
        class={{ own: seat === session.seat }}
        points={path.map((it) => `${x(it.cursor)},${y(it.chance)}`).join(" ")}
        stroke="var(--seat-{seat})"
        stroke-dasharray={dashes}
      />
      {#if last}
        <g transform="translate({x(last.cursor) - 6} {y(last.chance) - 6})"><SeatMark {seat} size={12} /></g>
      {/if}
    {/each}
    {#each finished ? review.slips : [] as { cursor }, rank (rank)}
      <g class="slip" transform="translate({x(cursor)} {heightAt(cursor)})">
        <circle r="9" /><text y="4" text-anchor="middle">{rank + 1}</text>
      </g>
    {/each}
  </svg>
  <div class="visually-hidden">
    <table>
      <thead>
        <tr>
          <td></td>
          {#each lines as { seat } (seat)}<th scope="col">{session.nameOf(seat)}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rounds as { round }, at (at)}
          <tr>
            <th scope="row">{t("log-round", { round })}</th>
            {#each lines as { seat, own } (seat)}
              {const first = $derived(own.find((it) => it.round === round))}
              <td>{first ? percent(first.chance) : ""}</td>
            {/each}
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
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.9rem;
    font-size: 0.9rem;
  }

  .title {
    margin-right: auto;
    color: var(--text-muted);
  }

  .key {
    display: flex;
    gap: 0.3rem;
    align-items: center;
  }

  .chances {
    display: block;
    width: 100%;
  }

  text {
    fill: var(--text-muted);
    font-size: 12px;
  }

  polyline {
    fill: none;
    stroke-width: 1.5;
    stroke-linejoin: round;
  }

  .own {
    stroke-width: 3;
  }

  .slip {
    fill: var(--danger);

    circle {
      stroke: var(--surface);
      stroke-width: 2;
    }

    text {
      fill: var(--ink);
      font-weight: 700;
    }
  }
</style>
