<!-- @component A planet of radius 50 around the origin, to be placed inside an SVG. Its orbit reaches to 92. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { seeded } from "../random";
  import Layers from "./Layers.svelte";
  import { orbiting, type Orbit } from "./orbit";
  import { hsl } from "./shapes";
  import { surface, type Terrain } from "./terrain";

  let { id, terrain, hue, orbit }: { id: string; terrain: Terrain; hue: number; orbit: Orbit } = $props();
  const uid = $props.id();

  const tilt = $derived(seeded(`${id} tilt`).between(-32, -8));
  const { lit, glowing = [] } = $derived(surface(terrain, seeded(`${id} surface`), hue));
  const { behind, before } = $derived(orbiting(orbit, seeded(`${id} orbit`), hue));
  const air = $derived(hsl(hue, 95, 72));
</script>

<radialGradient id="{uid}-air" cx=".48" cy=".48">
  <stop offset=".74" stop-color={air} stop-opacity={terrain === "barren" ? 0.3 : 0.75} />
  <stop offset=".85" stop-color={air} stop-opacity=".14" />
  <stop offset=".96" stop-color={air} stop-opacity="0" />
</radialGradient>
<radialGradient id="{uid}-night" cx=".36" cy=".24" r=".8">
  <stop stop-color="#fff" stop-opacity=".28" />
  <stop offset=".36" stop-color="#889" stop-opacity="0" />
  <stop offset=".66" stop-color="#060820" stop-opacity=".42" />
  <stop offset=".92" stop-color="#040514" stop-opacity=".9" />
</radialGradient>
<g transform="rotate({tilt})">
  <circle r="64" fill="url(#{uid}-air)" />
  <Layers layers={behind} />
  <Layers layers={lit} />
  <circle r="50.4" fill="url(#{uid}-night)" />
  <Layers layers={glowing} />
  <circle r="50" fill="none" stroke={air} stroke-opacity=".35" />
  <Layers layers={before} />
</g>
