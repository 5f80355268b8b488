<!-- @component Where a player's victory points came from. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import Chip from "../cards/Chip.svelte";
  import Spread from "../cards/Spread.svelte";
  import { cardBehind } from "../cards/texts";
  import type { Play } from "../play.svelte";
  import { playerAt } from "../view";
  import { scoreParts } from "./holdings";

  let { play, seat }: { play: Play; seat: number } = $props();
</script>

<Spread>
  {#each scoreParts(playerAt(play.view, seat)) as [source, points] (source)}
    {const id = $derived(cardBehind(source) ?? source)}
    <Chip {play} {id} open={false} chosen={false} onclick={() => play.look(id)}>
      <b>{points > 0 ? "+" : "−"}{Math.abs(points)}</b>
    </Chip>
  {:else}
    <small>{t("ti4-panel-no-points")}</small>
  {/each}
</Spread>

<style>
  b {
    color: var(--gold);
    font-size: 1.1em;
  }

  small {
    color: var(--text-muted);
  }
</style>
