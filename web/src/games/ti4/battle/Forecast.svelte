<!-- @component How two forces compare before they fight, by their units' own combat values. -->
<script lang="ts">
  import { language, t } from "../../../shared/i18n.svelte";
  import type { Play } from "../play.svelte";
  import { playerAt, statsOf, type Force } from "../view";

  let { play, sides }: { play: Play; sides: { seat: number; force: Force }[] } = $props();

  function meanHits(seat: number, force: Force): string {
    const hits = Object.entries(force).map(([piece, count]) => {
      const dice = statsOf(play.catalogue, playerAt(play.view, seat), piece)?.combat;
      return dice ? (count * dice.dice * (11 - dice.hit)) / 10 : 0;
    });
    return hits
      .reduce((sum, it) => sum + it, 0)
      .toLocaleString(language.current, { minimumFractionDigits: 1 });
  }
</script>

<p>
  {t("ti4-board-forecast")}
  {#each sides as { seat, force }, at (seat)}
    {at ? " : " : ""}<b style:color="var(--seat-{seat})" title={play.session.nameOf(seat)}>
      {meanHits(seat, force)}
    </b>
  {/each}
</p>

<style>
  p {
    margin: 0;
    color: var(--text-muted);
    font-size: 0.85rem;
  }
</style>
