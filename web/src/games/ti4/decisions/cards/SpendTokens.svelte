<!-- @component Which pools give up command tokens: one token, or several for an objective. -->
<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import { offered } from "../../cards/choice";
  import type { DecisionProps } from "../decision";
  import { asking, numberIn } from "./asking.svelte";
  import { POOLS, poolsOf, type Pool, type Pools } from "./pools";
  import PoolSteppers from "./PoolSteppers.svelte";
  import Stack from "./Stack.svelte";

  let { play, prompt }: DecisionProps = $props();
  const held = $derived(poolsOf(play.me?.pools));
  const total = $derived(numberIn(prompt, "total") || 1);

  /** Each option, and the pools that it would leave. */
  const ways = $derived<{ option: string; pools: Pools }[]>([
    ...offered(prompt.options, "pool").map((pool) => ({
      option: `pool:${pool}`,
      pools: { ...held, [pool]: held[pool as Pool] - 1 },
    })),
    ...offered(prompt.options, "tactic")
      .map(Number)
      .map((count) => ({
        option: `tactic:${count}`,
        pools: { ...held, tactic: held.tactic - count, strategy: held.strategy - total + count },
      })),
  ]);
  /** The fleet pool is kept whole, and the other two as even as can be. */
  const worth = ({ tactic, fleet, strategy }: Pools) => 10 * fleet - Math.abs(tactic - strategy - 0.5);
  const ranked = $derived(ways.toSorted((a, b) => worth(b.pools) - worth(a.pools)));
  let picked = $state<string>();
  const way = $derived(ranked.find(({ option }) => option === picked) ?? ranked[0]);
  const reach = (pool: Pool) => ways.map(({ pools }) => pools[pool]);

  asking(
    () => ({ play, prompt }),
    () => ({ text: t("ti4-panel-spend-tokens", { count: total }), batch: way ? [way.option] : null }),
  );
</script>

<Stack>
  <PoolSteppers
    pools={way?.pools ?? held}
    {held}
    floor={poolsOf(Object.fromEntries(POOLS.map((it) => [it, Math.min(...reach(it))])))}
    ceiling={(pool) => Math.max(...reach(pool))}
    onchange={(pool, value) => (picked = ranked.find(({ pools }) => pools[pool] === value)?.option)}
  />
</Stack>
