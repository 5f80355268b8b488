<!-- @component The picture printed on a system's tile, around the origin. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import Globe from "../../../shared/art/Globe.svelte";
  import Layers from "../../../shared/art/Layers.svelte";
  import { NATURAL_HUES, type Terrain } from "../../../shared/art/terrain";
  import { scatter, seeded } from "../../../shared/random";
  import { anomalyPicture } from "../art/anomalies";
  import Wormhole from "../art/Wormhole.svelte";
  import type { Catalogue } from "../view";
  import { hexagon, planetSpots, RADIUS, spotsOf } from "./geometry";

  const TERRAINS: Record<string, [Terrain, ...Terrain[]]> = {
    cultural: ["ocean", "ocean", "ice", "jungle"],
    hazardous: ["lava", "lava", "desert", "gas"],
    industrial: ["jungle", "barren", "ruins", "gas"],
    home: ["ocean", "desert", "jungle", "ice", "gas"],
  };
  const KNOWN: Record<string, Terrain> = {
    mecatol_rex: "city",
    jord: "ocean",
    muaat: "lava",
    arretze: "desert",
  };

  let { catalogue, system }: { catalogue: Catalogue; system: string } = $props();
  const tile = $derived(catalogue.systems[system]);
  const gate = $derived(spotsOf(catalogue, system).at(-1));

  function look(id: string) {
    const random = seeded(id);
    const terrain = KNOWN[id] ?? random.pick(TERRAINS[catalogue.planets[id]?.trait ?? "home"] ?? ["gas"]);
    return { terrain, hue: NATURAL_HUES[terrain] + random.between(-14, 14) };
  }
</script>

<path d={hexagon(RADIUS - 1.5)} fill="url(#ti4-space)" stroke="#34416f" stroke-width="1.5" />
<path
  d={scatter(seeded(system), 26, 124, 130, -62, -65)}
  stroke="#cfdcff"
  stroke-opacity=".45"
  stroke-width="1.4"
  stroke-linecap="round"
/>
{#if tile?.anomaly}
  <Layers layers={anomalyPicture(tile)} />
  <!-- Red corners, as on the tiles in the box. -->
  <path
    d={hexagon(RADIUS - 8)}
    pathLength="60"
    fill="none"
    stroke="#ff5a5a"
    stroke-width="3"
    stroke-dasharray="4 6"
    stroke-dashoffset="2"
  />
{/if}
{#each planetSpots(catalogue, system) as { id, x, y, r } (id)}
  <g transform="translate({x} {y}) scale({r / 50})"><Globe {id} {...look(id)} orbit="none" /></g>
{/each}
{#if tile?.wormhole && gate}
  <g transform="translate({gate.x} {gate.y})"><Wormhole kind={tile.wormhole} radius={gate.r} /></g>
{/if}
