<!-- @component A picture that fills its parent: a world from orbit, a world's surface, or a development on its stage. -->
<script lang="ts">
  import Globe from "../Globe.svelte";
  import Layers from "../Layers.svelte";
  import { hsl } from "../shapes";
  import { seeded } from "../../random";
  import { foreground, landscape, stage, stars } from "./backdrops";
  import Drawing from "./Drawing.svelte";
  import { sceneOf, type Sitter } from "./scene";

  /** `frame` is the part of the canvas to keep, and is cropped to the parent's shape. */
  let { sitter, frame = "0 0 100 140" }: { sitter: Sitter; frame?: string } = $props();
  const uid = $props.id();
  const STEEL = 224;

  const { id, world, military, good, grand } = $derived(sitter);
  const { stands, flies, escorted, terrain, orbit, sky, land, glow } = $derived(sceneOf(sitter));
  const view = $derived(!world ? "stage" : stands ? "surface" : "orbit");
  const hull = $derived(view === "stage" ? STEEL : land);
  // Powers gather at the lower left, and what a grand one scores at its foot, so the subject keeps clear.
  const [x, y] = $derived(view === "surface" ? [62, 89] : grand ? [64, 66] : [60, 84]);

  const [near, middle, far] = $derived(
    {
      stage: [hsl(glow, 55, 40), hsl(STEEL, 34, 20), hsl(STEEL, 40, 9)],
      surface: [
        hsl(sky + 22, 90, 72),
        hsl(sky < 70 ? sky - 14 : sky + 14, 54, 33),
        hsl(sky > 90 && sky < 330 ? sky + 40 : 280, 55, 11),
      ],
      orbit: [hsl(sky, 65, 36), hsl(sky - 12, 55, 16), hsl(245, 55, 7)],
    }[view],
  );
</script>

<svg viewBox={frame} preserveAspectRatio="xMidYMid slice">
  <radialGradient
    id={uid}
    gradientUnits="userSpaceOnUse"
    cx={view === "orbit" ? 30 : x}
    cy={{ stage: y, surface: 106, orbit: 52 }[view]}
    r={view === "stage" ? 75 : 92}
  >
    <stop stop-color={near} />
    <stop offset=".5" stop-color={middle} />
    <stop offset="1" stop-color={far} />
  </radialGradient>
  <rect width="100" height="140" fill="url(#{uid})" />

  {#if view === "stage"}
    <Layers layers={stage(seeded(id), glow, [x, y], grand)} />
  {:else}
    <Layers layers={stars(seeded(id))} />
    <g
      transform={stands
        ? "translate(33 51) scale(.25)"
        : flies
          ? "translate(66 104) scale(.76)"
          : "translate(59 76) scale(.64)"}
    >
      <Globe {id} {terrain} hue={land} {orbit} />
    </g>
    {#if stands}<Layers layers={landscape(seeded(id), land, military || good === "rare")} />{/if}
  {/if}

  {#if stands}
    {#if escorted}
      {#each [-26, 26] as side (side)}
        <Drawing
          motif={stands}
          hue={hull}
          {glow}
          light={0.6}
          transform="translate({x + side} {y + 12}) scale(.42)"
        />
      {/each}
    {/if}
    <Drawing motif={stands} hue={hull} {glow} transform="translate({x} {y}) scale({grand ? 0.66 : 0.74})" />
    {#if view === "surface"}<Layers layers={foreground(seeded(id), land)} />{/if}
  {:else if flies}
    {#if escorted}
      {#each ["30 48", "84 92"] as place (place)}
        <Drawing
          motif={flies}
          hue={STEEL}
          {glow}
          light={0.85}
          transform="translate({place}) rotate(48) scale(.24)"
        />
      {/each}
    {/if}
    <Drawing
      motif={flies}
      hue={STEEL}
      {glow}
      transform="translate({x} {view === 'orbit' ? 68 : y - 4}) rotate(48) scale(.62)"
    />
  {/if}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
</style>
