<!-- @component Everything that lies on a system's tile, around the origin. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { emblem } from "../art/emblems";
  import Wormhole from "../art/Wormhole.svelte";
  import type { Play } from "../play.svelte";
  import { ownerOf, playerAt } from "../view";
  import Flag from "./Flag.svelte";
  import { forcesIn, stacksOf } from "./forces";
  import { formation } from "./formation";
  import { hexagon, planetSpots, RADIUS } from "./geometry";
  import PlanetPieces from "./PlanetPieces.svelte";
  import Stack from "./Stack.svelte";

  let { play, system }: { play: Play; system: string } = $props();
  const { view, catalogue } = $derived(play);
  const tile = $derived(catalogue.systems[system]);
  const planets = $derived(planetSpots(catalogue, system));
  const fleets = $derived(forcesIn(view, system));
  const stacks = $derived(
    fleets.flatMap(({ seat, force }) => stacksOf(catalogue, force).map((stack) => ({ ...stack, seat }))),
  );
  const places = $derived(formation(stacks.length, planets.length > 0 || Boolean(tile?.wormhole)));
  const tokens = $derived(
    view.players.flatMap((player, seat) => (player.tokens.includes(system) ? seat : [])),
  );
  const extraWormholes = $derived((view.wormholes[system] ?? []).filter((it) => it !== tile?.wormhole));
  /** The one player who is present, whose colour then edges the tile. */
  const master = $derived.by(() => {
    const present = [
      ...fleets.map(({ seat }) => seat),
      ...planets.flatMap(({ id }) => ownerOf(view, id) ?? []),
    ];
    return present.every((seat) => seat === present[0]) ? present[0] : undefined;
  });
</script>

{#if master !== undefined}
  <path
    d={hexagon(RADIUS - 5.5)}
    style:color="var(--seat-{master})"
    fill="currentColor"
    fill-opacity=".13"
    stroke="currentColor"
    stroke-opacity=".6"
    stroke-width="3"
  />
{/if}
{#if tile?.home_of}
  <path
    d={emblem(tile.home_of)}
    transform="translate(-30 -80) scale(2.5)"
    fill="#fff"
    fill-opacity=".1"
    fill-rule="evenodd"
  />
{/if}
{#each planets as spot (spot.id)}<PlanetPieces {play} {...spot} />{/each}
{#each extraWormholes as kind, at (kind)}
  <g transform="translate({at ? 78 : -78} {planets.length ? -22 : 0})"><Wormhole {kind} radius={19} /></g>
{/each}
{#each fleets as { seat }, at (seat)}
  <Flag faction={playerAt(view, seat).faction} {seat} x={at ? 41 : -41} y={-73} size={22} />
{/each}
{#each [...stacks.entries()].reverse() as [at, stack] (`${stack.seat} ${stack.piece}`)}
  {#if places[at]}
    <Stack
      {...stack}
      {...places[at]}
      lit={stack.seat === play.seat && play.picks?.ships?.includes(`${stack.piece}:${system}`)}
    />
  {/if}
{/each}
{#each tokens as seat, at (seat)}
  <Flag
    token
    faction={playerAt(view, seat).faction}
    {seat}
    x={(at - (tokens.length - 1) / 2) * Math.min(25, 100 / tokens.length)}
    y={76}
    size={22}
  />
{/each}
