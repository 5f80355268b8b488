/** Sharing command tokens among the three pools. */

export const POOLS = ["tactic", "fleet", "strategy"] as const;
export type Pool = (typeof POOLS)[number];
export type Pools = Record<Pool, number>;

/** What a round usually takes. A new token goes to the pool that is furthest below this. */
const WANTED: Pools = { tactic: 3.6, fleet: 3.2, strategy: 2.4 };

export const poolsOf = (counts: Record<string, number> = {}): Pools => ({
  tactic: counts.tactic ?? 0,
  fleet: counts.fleet ?? 0,
  strategy: counts.strategy ?? 0,
});

export const sumOf = (pools: Pools): number => pools.tactic + pools.fleet + pools.strategy;

/** `held`, with tokens added until there are `total`, and the fleet pool within its cap. */
export function filled(held: Pools, total: number, fleetCap: number): Pools {
  const pools = { ...held, fleet: Math.min(held.fleet, fleetCap) };
  while (sumOf(pools) < total) {
    const open = POOLS.filter((it) => it !== "fleet" || pools.fleet < fleetCap);
    pools[open.reduce((a, b) => (pools[b] / WANTED[b] < pools[a] / WANTED[a] ? b : a))]++;
  }
  return pools;
}

/** Sets one pool. If that takes more than `total`, the pool with the most to spare gives a token up. */
export function withPool(pools: Pools, pool: Pool, value: number, total: number, floor: Pools): Pools {
  const next = { ...pools, [pool]: value };
  // A smaller fleet pool can cost ships, so it gives last.
  const spare = (it: Pool) => Math.min(next[it] - floor[it], it === "fleet" ? 0.5 : Infinity);
  const [giver] = POOLS.filter((it) => it !== pool && spare(it) > 0).sort((a, b) => spare(b) - spare(a));
  if (sumOf(next) <= total) return next;
  return giver ? { ...next, [giver]: next[giver] - 1 } : pools;
}

/** The answers to the `gain_token` prompts that lead from `held` to `pools`. */
export const gainOptions = (held: Pools, pools: Pools): string[] =>
  POOLS.flatMap((it) => Array<string>(Math.max(0, pools[it] - held[it])).fill(`pool:${it}`));
