<!-- @component Scores in their parts. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import ScoreTable, { type ScoreRow } from "../../../shell/ScoreTable.svelte";
  import { getPlay } from "../play.svelte";
  import { playerAt } from "../view";

  let { seats }: { seats: number[] } = $props();
  const play = getPlay();

  const at = (seat: number) => playerAt(play.view, seat);
  const printed = (type: string) => (seat: number) =>
    at(seat)
      .tableau.map((id) => play.card(id))
      .reduce((sum, card) => sum + (card.type === type ? card.vp : 0), 0);
  const bonuses = (seat: number) =>
    Object.keys(at(seat).score.bonuses).map((id): ScoreRow => ({
      label: play.card(id).name,
      points: (other) => at(other).score.bonuses[id],
      onclick: () => play.read([{ id, seat, placed: true }], 0),
    }));
</script>

<ScoreTable
  session={play.session}
  {seats}
  total={(seat) => at(seat).score.total}
  rows={[
    { label: t("rftg-score-worlds"), points: printed("world") },
    { label: t("rftg-score-developments"), points: printed("development") },
    ...seats.flatMap(bonuses),
    { label: t("rftg-score-chips"), points: (seat) => at(seat).chips },
  ]}
  tiebreak={{ label: t("rftg-score-tiebreak"), points: (seat) => at(seat).score.tiebreak }}
/>
