<!-- @component New command tokens go to the pools. Under Leadership, more are bought in the same gesture. -->
<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import { offered } from "../../cards/choice";
  import Payment from "../../cards/Payment.svelte";
  import { Till } from "../../cards/till.svelte";
  import type { DecisionProps } from "../decision";
  import { asking, numberIn } from "./asking.svelte";
  import { filled, gainOptions, poolsOf, sumOf, withPool, type Pool } from "./pools";
  import PoolSteppers from "./PoolSteppers.svelte";
  import Stack from "./Stack.svelte";

  let { play, prompt }: DecisionProps = $props();
  const buying = $derived(prompt.kind === "buy_tokens");
  const free = $derived(numberIn(prompt, buying ? "free" : "left"));
  const price = $derived(numberIn(prompt, "price"));
  const forSale = $derived(Math.max(0, ...offered(prompt.options, "amount").map(Number)));
  const cap = $derived(play.me?.fleet_pool_cap ?? Infinity);
  const owned = (pool: Pool) => poolsOf(play.me?.pools)[pool] + poolsOf(prompt.context.gained as never)[pool];
  const [tactic, fleet, strategy] = $derived([owned("tactic"), owned("fleet"), owned("strategy")]);
  const held = $derived({ tactic, fleet, strategy });
  const most = $derived(sumOf(held) + free + forSale);

  let pools = $derived(filled(held, sumOf(held) + free, Math.max(cap, fleet)));
  const bought = $derived(sumOf(pools) - sumOf(held) - free);
  const till = new Till(() => ({ player: play.me, currency: "influence", price: bought * price }));

  asking(
    () => ({ play, prompt }),
    () => {
      const purchase = buying ? till.options && [`amount:${bought}`, ...till.options] : [];
      return {
        batch: bought >= 0 && purchase ? [...purchase, ...gainOptions(held, pools)] : null,
        kinds: ["gain_token"],
        label: buying && (bought > 0 || !free) ? t("ti4-panel-buy", { count: bought }) : undefined,
        detail:
          bought < 0
            ? t("ti4-panel-tokens-left", { count: -bought })
            : (till.detail ?? (buying ? t("ti4-panel-for-sale", { count: forSale }) : undefined)),
      };
    },
  );
</script>

<Stack>
  <PoolSteppers
    {pools}
    {held}
    floor={held}
    ceiling={(pool) => Math.min(held[pool] + free + forSale, pool === "fleet" ? cap : Infinity)}
    onchange={(pool, value) => (pools = withPool(pools, pool, value, most, held))}
  />
  <Payment {play} {till} />
</Stack>
