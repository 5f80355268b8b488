<!-- @component All of a player's command tokens, shared anew among the pools. -->
<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import type { DecisionProps } from "../decision";
  import { asking, numberIn } from "./asking.svelte";
  import { filled, poolsOf, sumOf, withPool, type Pool } from "./pools";
  import PoolSteppers from "./PoolSteppers.svelte";
  import Stack from "./Stack.svelte";

  let { play, prompt }: DecisionProps = $props();
  const total = $derived(numberIn(prompt, "total"));
  /** The tactic pool's share, if another client has answered that much already. */
  const settled = $derived(prompt.context.pool === "fleet" ? total - numberIn(prompt, "left") : null);
  const cap = $derived(play.me?.fleet_pool_cap ?? Infinity);
  const { tactic, fleet, strategy } = $derived(poolsOf(play.me?.pools));
  const held = $derived({ tactic, fleet, strategy });
  const floor = $derived(poolsOf({ tactic: settled ?? 0 }));

  let pools = $derived.by(() => {
    if (settled === null) return filled(held, total, cap);
    const kept = Math.min(fleet, cap, total - settled);
    return { tactic: settled, fleet: kept, strategy: total - settled - kept };
  });
  const left = $derived(total - sumOf(pools));
  const ceiling = (pool: Pool) =>
    pool === "fleet" ? Math.min(cap, total) : pool === "tactic" ? (settled ?? total) : total;

  asking(
    () => ({ play, prompt }),
    () => ({
      text: t("ti4-panel-redistribute", { count: numberIn(prompt, "gained") }),
      detail: left
        ? t("ti4-panel-tokens-left", { count: left })
        : pools.fleet < fleet
          ? t("ti4-panel-smaller-fleet")
          : undefined,
      batch: left ? null : [...(settled === null ? [`tactic:${pools.tactic}`] : []), `fleet:${pools.fleet}`],
    }),
  );
</script>

<Stack>
  <PoolSteppers
    {pools}
    {held}
    {floor}
    {ceiling}
    onchange={(pool, value) => (pools = withPool(pools, pool, value, total, floor))}
  />
</Stack>
