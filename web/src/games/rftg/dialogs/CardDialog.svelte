<!-- @component A card open large. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import Leafer from "../../../shell/Leafer.svelte";
  import CardHelp from "../cards/CardHelp.svelte";
  import { getPlay } from "../play.svelte";

  const play = getPlay();
  const { row, at } = $derived(play.reading ?? { row: [], at: 0 });
  const spot = $derived(row[at]);
  const offer = $derived(play.offer(spot?.key));
  const points = $derived(spot && play.pointsOf(spot));
  const earners = $derived(spot?.placed ? play.view.players[spot.seat]?.score.counted[spot.id] : undefined);
  const counted = $derived(earners && Object.entries(earners).map(([card, vp]) => ({ card, vp })));
  const pick = $derived.by(() => {
    const [key, chosen] = [spot?.key, offer?.state === "chosen"];
    return play.canPick(key) && !(spot?.placed && chosen)
      ? { chosen, onclick: () => play.pick(key) }
      : undefined;
  });
</script>

<Leafer
  title={spot && play.card(spot.id).name}
  {at}
  count={row.length}
  steps={[t("rftg-previous"), t("rftg-next")]}
  why={offer?.why}
  worth={points === undefined ? undefined : t("rftg-worth-now", { vp: points })}
  {pick}
  onleaf={(next) => play.read(row, next)}
  onclose={() => (play.reading = null)}
>
  {#if spot}<CardHelp card={play.card(spot.id)} catalogue={play.session.catalogue} {counted} />{/if}
</Leafer>
