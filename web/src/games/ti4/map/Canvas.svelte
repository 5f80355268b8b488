<!-- @component The whole galaxy, drawn once and slid under the camera, so that a pan paints nothing. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import type { Box, Camera } from "../../../shared/camera.svelte";

  /** Units of the map kept around the tiles, for whatever sticks out. */
  const BORDER = 40;
  /** A zoom stretches the picture, which is drawn anew beyond this factor, and once the zoom rests. */
  const MOST_STRETCH = 1.6;
  const REST_MS = 120;

  let { camera, world, children }: { camera: Camera; world: Box; children: Snippet<[viewBox: string]> } =
    $props();

  const [left, top] = $derived([world.x - BORDER, world.y - BORDER]);
  const [width, height] = $derived([world.width + 2 * BORDER, world.height + 2 * BORDER]);
  const { x, y, scale } = $derived(camera.origin);

  let drawn = $state(untrack(() => scale));
  $effect.pre(() => {
    const stretch = scale / untrack(() => drawn);
    if (Math.max(stretch, 1 / stretch) > MOST_STRETCH) drawn = scale;
    const timer = setTimeout(() => (drawn = scale), REST_MS);
    return () => clearTimeout(timer);
  });

  /** Between two pixels, the picture would blur. */
  const snap = (px: number) => Math.round(px * devicePixelRatio) / devicePixelRatio;
</script>

<div
  style:width="{width * drawn}px"
  style:height="{height * drawn}px"
  style:transform="translate({snap(x + left * scale)}px, {snap(y + top * scale)}px) scale({scale / drawn})"
>
  {@render children(`${left} ${top} ${width} ${height}`)}
</div>

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
    transform-origin: 0 0;
    will-change: transform;
  }
</style>
