<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import { plus, size } from "../../map/forces";
  import { playerAt, type Force } from "../../view";
  import type { DecisionProps } from "../decision";
  import { ask, onOffer, optionsFor } from "./asking";
  import Counted from "./Counted.svelte";
  import { overflow } from "./fleet";
  import { cheapest } from "./hits";

  let { play, prompt }: DecisionProps = $props();
  const { area, left, reason } = $derived(
    prompt.context as { area: string | null; left: number; reason: string },
  );
  const me = $derived(playerAt(play.view, play.seat ?? 0));
  const among = $derived.by(() => {
    const all = onOffer(play, prompt, "lose", area);
    if (!area || !all.fighter || !["capacity", "fleet_pool"].includes(reason)) return all;
    // Fighters in a dock's berths, or in a hold when the fleet pool is at fault, are not on offer.
    const { berths, flying } = overflow(play.catalogue, me, area, me.units[area] ?? {});
    return plus(all, { fighter: reason === "capacity" ? berths : all.fighter - flying }, -1);
  });
  let own = $state.raw<Force>();
  const counts = $derived(own ?? cheapest(play.catalogue, me, area, among, left));

  $effect(() => {
    const areas = area ? [area] : Object.keys(among).flatMap((key) => key.split(":").slice(1));
    play.picks = { glowing: [], lit: areas, frame: areas, onpick: play.look };
    play.bar = {
      text: ask(play, prompt).text,
      detail: t("ti4-board-chosen-of", { count: size(counts), of: left }),
      confirm: { disabled: size(counts) !== left, onclick: () => play.send(optionsFor("lose", counts)) },
      onclear: own && (() => (own = undefined)),
    };
  });
</script>

<Counted {play} verb="lose" {among} most={left} {counts} onchange={(next) => (own = next)} />
