<!-- @component Scores in their parts. -->
<script lang="ts">
  import ScoreTable, { type ScoreRow } from "../../../shell/ScoreTable.svelte";
  import { getPlay } from "../play.svelte";
  import { say } from "../telling";
  import { entry, playerAt } from "../view";

  let { seats }: { seats: number[] } = $props();
  const play = getPlay();

  const score = (seat: number) => playerAt(play.view, seat).score;
  const part = (name: "colonies" | "developments" | "chips" | "tiebreak"): ScoreRow => ({
    label: say(`score-${name}`),
    points: (seat) => score(seat)[name],
  });
  const owners = $derived(
    new Map(seats.toReversed().flatMap((seat) => Object.keys(score(seat).bonuses).map((id) => [id, seat]))),
  );
  const bonuses = $derived(
    [...owners].toReversed().map(([id, owner]): ScoreRow => ({
      label: play.help(id).name,
      points: (seat) => entry(score(seat).bonuses, id),
      onclick: () => play.read([{ id, zone: "placed", seat: owner }], 0),
    })),
  );
  const goals = $derived(
    play.view.goals.map((goal): ScoreRow => ({
      label: say("score-goal", { goal: say(`goal-${goal}`) }),
      points: (seat) => score(seat).goals[goal]?.vp,
      onclick: () => (play.topic = { about: "goals" }),
    })),
  );
</script>

<ScoreTable
  session={play.session}
  {seats}
  total={(seat) => score(seat).total}
  rows={[part("colonies"), part("developments"), ...bonuses, part("chips"), ...goals]}
  tiebreak={part("tiebreak")}
/>
