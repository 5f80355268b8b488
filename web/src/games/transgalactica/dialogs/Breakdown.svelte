<!-- @component Scores in their parts, as if the game ended now. A rival's goal is left out until it does. -->
<script lang="ts">
  import ScoreTable, { type ScoreRow } from "../../../shell/ScoreTable.svelte";
  import { getPlay } from "../play.svelte";
  import { playerAt } from "../view";
  import { say, ui } from "../words";

  const PARTS = [
    "income",
    "mining",
    "missions",
    "senate",
    "pirates",
    "military",
    "planets",
    "technologies",
    "bonuses",
  ];

  let { seats }: { seats: number[] } = $props();
  const play = getPlay();

  const scoreOf = (seat: number) =>
    (seat === play.view.me?.seat ? play.view.me : playerAt(play.view, seat)).score;

  function card(ref: string, points: ScoreRow["points"], label = play.help(ref).name): ScoreRow {
    return { label, points, onclick: () => play.read([{ ref, key: null }]) };
  }

  const rows: ScoreRow[] = $derived.by(() => {
    const scores = seats.map(scoreOf);
    const goals = new Set(scores.flatMap(({ goal }) => goal ?? []));
    return [
      ...PARTS.filter((it) => scores.some(({ earned }) => earned[it])).map((it) => ({
        label: say(`part-${it}`),
        points: (seat: number) => scoreOf(seat).earned[it] ?? 0,
      })),
      { label: say("part-credits"), points: (seat) => scoreOf(seat).credits },
      { label: say("part-resources"), points: (seat) => scoreOf(seat).resources },
      ...[...new Set(scores.flatMap(({ cards }) => Object.keys(cards)))].map((ref) =>
        card(ref, (seat) => scoreOf(seat).cards[ref]),
      ),
      ...[...goals].map((it) =>
        card(
          `goal:${it}`,
          (seat) => (scoreOf(seat).goal === it ? scoreOf(seat).goal_vp : undefined),
          ui("goal-row", { name: play.help(`goal:${it}`).name }),
        ),
      ),
    ];
  });
</script>

{#if play.view.stage !== "over"}<p>
    {ui("score-so-far", { secret: seats.some((it) => it !== play.session.seat) })}
  </p>{/if}
<ScoreTable
  session={play.session}
  {seats}
  total={(seat) => scoreOf(seat).total}
  {rows}
  tiebreak={{ label: ui("on-the-track"), points: (seat) => scoreOf(seat).track }}
/>

<style>
  p {
    margin: 0.5rem 0;
    color: var(--text-muted);
  }
</style>
