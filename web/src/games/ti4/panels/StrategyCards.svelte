<!-- @component The eight strategy cards, each with its holder or the trade goods that lie on it. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import Face from "../cards/Face.svelte";
  import Sign from "../cards/Sign.svelte";
  import Spread from "../cards/Spread.svelte";
  import Who from "../cards/Who.svelte";
  import type { Play } from "../play.svelte";

  /** With `brief`, the cards show no text, and all eight fit on a phone. */
  let { play, brief = false }: { play: Play; brief?: boolean } = $props();
  const cards = $derived(
    Object.values(play.catalogue.strategy_cards).sort((a, b) => a.initiative - b.initiative),
  );
</script>

<Spread width={brief ? "45%" : "max(13rem, 22%)"}>
  {#each cards as { id } (id)}
    {const seat = $derived(play.view.players.findIndex((it) => it.strategy_cards.includes(id)))}
    {const used = $derived(play.view.players[seat]?.exhausted.includes(id))}
    {const count = $derived(play.view.strategy_goods[id])}
    <Face
      {play}
      {id}
      parts={brief ? [] : undefined}
      dimmed={used || (seat >= 0 && play.view.phase === "strategy")}
    >
      {#if seat >= 0}<Who {play} {seat} />{/if}
      {#if used}<span>{t("ti4-panel-used")}</span>{/if}
      {#if count}<b><Sign name="trade_goods" /> +{t("ti4-panel-count-trade_goods", { count })}</b>{/if}
    </Face>
  {/each}
</Spread>
