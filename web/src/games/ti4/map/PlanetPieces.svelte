<!-- @component What is written and what stands on a planet: its name, values, owner and units. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { SIGNS, type SignName } from "../cards/signs";
  import type { Play } from "../play.svelte";
  import { ownerOf, playerAt } from "../view";
  import Flag from "./Flag.svelte";
  import { forcesIn, stacksOf } from "./forces";
  import type { Spot } from "./geometry";
  import Stack from "./Stack.svelte";

  let { play, id, x, y, r }: { play: Play; id: string } & Spot = $props();
  const printed = $derived(play.catalogue.planets[id]);
  const owner = $derived(ownerOf(play.view, id));
  const card = $derived(owner === null ? undefined : playerAt(play.view, owner).planets[id]);
  const name = $derived(play.name(id));
  const signs = $derived(
    (["resources", "influence", printed?.trait, printed?.specialty] as const).filter(
      (it) => it,
    ) as SignName[],
  );
  const stacks = $derived(
    forcesIn(play.view, id).flatMap(({ seat, force }) =>
      stacksOf(play.catalogue, force).map((stack) => ({ ...stack, seat })),
    ),
  );
  const step = $derived(Math.min(27, (2 * r + 8) / stacks.length));
  // A row of signs under a planet at the side would cross the tile's edge.
  const inward = $derived(-Math.sign(x) * (r < 30 ? 4 : 6));
  const halo = $derived.by(() => {
    if (play.pointed.includes(id) || play.picks?.lit?.includes(id)) return "#fff";
    return play.picks?.chosen?.includes(id) ? "var(--gold)" : play.picks?.glowing.includes(id) && "#b4ebff";
  });
  const laws = $derived(Object.values(play.view.laws).some((law) => law.planet === id));
</script>

<g transform="translate({x} {y})" data-planet={id}>
  {#if halo}<circle r={r + 8} fill="none" stroke={halo} stroke-width="6" />{/if}
  {#if owner !== null}
    <circle r={r + 1.5} fill="none" stroke="var(--seat-{owner})" stroke-width="3.5" />
    {const place = $derived(
      stacks.length ? { x: (x > 0 ? 0.72 : -0.72) * r, y: -0.78 * r, size: 16 } : { x: 0, y: -5, size: 26 },
    )}
    <Flag faction={playerAt(play.view, owner).faction} seat={owner} {...place} />
  {/if}
  {#if id === "mecatol_rex" && play.view.custodians}
    <g transform="translate(0 -8)">
      <circle r="21" fill="#1a1430" stroke="var(--gold)" stroke-width="2.5" />
      <path d={SIGNS.points[1]} transform="translate(-15 -16) scale(1.25)" fill="var(--gold)" />
    </g>
  {/if}
  {#if stacks.length}
    <path d="M{(-(stacks.length - 1) * step) / 2} -6h{(stacks.length - 1) * step + 0.01}" class="ground" />
  {/if}
  <!-- From the right, so that no count is hidden. -->
  {#each [...stacks.entries()].reverse() as [at, stack] (`${stack.seat} ${stack.piece}`)}
    <Stack {...stack} x={(at - (stacks.length - 1) / 2) * step - 1} y={-7} size={Math.min(29, step + 6)} />
  {/each}
  {#if laws}
    <circle cx={(x > 0 ? -0.75 : 0.75) * r} cy={-r * 0.8} r="10" fill="#060914" />
    <path
      d={SIGNS.law[1]}
      transform="translate({(x > 0 ? -0.75 : 0.75) * r - 7} {-r * 0.8 - 8}) scale(.6)"
      fill={SIGNS.law[0]}
    />
  {/if}
  <text class="name" y={r - 3} font-size={r < 30 ? 15 : name.length > 9 && x ? 15.5 : 17.5}>{name}</text>
  <g
    transform="translate({inward - 7.5 * signs.length + (signs.length > 2 ? 2 : 4)} {r + 12})"
    class={{ exhausted: card?.exhausted }}
  >
    {#each signs as sign, at (sign)}
      {const value = $derived(
        sign === "resources" || sign === "influence" ? (card ?? printed)?.[sign] : undefined,
      )}
      {const scale = $derived(value === undefined ? 0.6 : 0.88)}
      {const left = $derived(at > 1 ? 15 * at + 10 : 21 * at)}
      <g transform="translate({left} 0)">
        <path
          d={SIGNS[sign][1]}
          transform="scale({scale}) translate(-12 -12)"
          fill={SIGNS[sign][0]}
          fill-rule="evenodd"
          class={{ plate: value !== undefined }}
        />
        {#if value !== undefined}<text class="value" y="5.6">{value}</text>{/if}
      </g>
    {/each}
  </g>
</g>

<style>
  text {
    text-anchor: middle;
  }

  .ground {
    stroke: rgb(6 9 20 / 0.72);
    stroke-width: 33;
    stroke-linecap: round;
  }

  .name {
    fill: #fff;
    stroke: #060914;
    stroke-width: 4.5;
    stroke-linejoin: round;
    paint-order: stroke;
    font-weight: 600;
    font-stretch: 75%;
  }

  .value {
    fill: var(--ink);
    font-size: 18px;
    font-weight: 800;
  }

  .exhausted {
    .plate {
      fill: #2b3558;
    }

    .value {
      fill: var(--text-muted);
      font-weight: 500;
    }
  }
</style>
