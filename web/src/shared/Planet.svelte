<!-- @component A planet drawn from its id. It is square, and fills its parent's width unless given a size. -->
<script lang="ts">
  import Globe from "./art/Globe.svelte";
  import type { Orbit } from "./art/orbit";
  import { anyTerrain, NATURAL_HUES, type Terrain } from "./art/terrain";
  import { seeded } from "./random";

  interface Props {
    id: string;
    size?: string | number;
    terrain?: Terrain;
    hue?: number;
    orbit?: Orbit;
  }

  let { id, size = "100%", terrain, hue, orbit }: Props = $props();

  const look = $derived.by(() => {
    const random = seeded(id);
    const kind = terrain ?? anyTerrain(random);
    const spread = kind === "gas" || kind === "barren" ? 180 : 16;
    return {
      terrain: kind,
      hue: hue ?? NATURAL_HUES[kind] + random.between(-spread, spread),
      orbit: orbit ?? random.pick<Orbit>(["none", "none", "rings", "moons", "moons", "belt"]),
    };
  });
  const reach = $derived({ none: 62, moons: 76, rings: 90, belt: 92 }[look.orbit]);
</script>

<svg viewBox="{-reach} {-reach} {2 * reach} {2 * reach}" width={size} aria-hidden="true">
  <Globe {id} {...look} />
</svg>

<style>
  svg {
    display: block;
    flex: none;
    aspect-ratio: 1;
  }
</style>
