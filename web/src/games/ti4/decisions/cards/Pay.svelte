<!-- @component A price to be met, where no other gesture has brought its payment along. -->
<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import type { Currency } from "../../cards/paying";
  import Payment from "../../cards/Payment.svelte";
  import { Till } from "../../cards/till.svelte";
  import type { DecisionProps } from "../decision";
  import { asking, numberIn } from "./asking.svelte";
  import Stack from "./Stack.svelte";

  let { play, prompt }: DecisionProps = $props();
  const till = new Till(() => {
    const { planets = {}, trade_goods = 0, trade_good_value } = play.me ?? {};
    return {
      player: {
        planets,
        trade_goods: prompt.options.includes("spend:trade_good")
          ? trade_goods - numberIn(prompt, "trade_goods")
          : 0,
        trade_good_value,
      },
      currency: prompt.context.currency as Currency,
      price: numberIn(prompt, "price") - numberIn(prompt, "paid"),
      spared: Object.keys(planets).filter((id) => !prompt.options.includes(`exhaust:${id}`)),
    };
  });

  $effect(() => {
    play.picks = {
      glowing: till.purse.planets.map(({ id }) => id),
      chosen: till.tender.planets,
      onpick: till.toggle,
    };
  });
  asking(
    () => ({ play, prompt }),
    () => ({ batch: till.options, detail: till.detail, label: t("ti4-panel-pay") }),
  );
</script>

<Stack><Payment {play} {till} /></Stack>
