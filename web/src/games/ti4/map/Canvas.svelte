<!-- @component The whole galaxy, drawn once and slid under the camera, so that a pan paints nothing. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import type { Box, Camera } from "../../../shared/camera.svelte";

  /** Units of the map kept around the tiles, for whatever sticks out. */
  const BORDER = 40;
  /** A zoom stretches the picture, which is drawn anew beyond this factor, and once the zoom rests. */
  const MOST_STRETCH = 1.6;
  const REST_MS = 120;
  /** The picture can slide this many pixels each way. */
  const REACH = 10_000;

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

  /**
   * A paused animation for each axis, wound by hand. After a change of style, Chromium would sort all the shapes
   * into layers again, which makes a frame several times the work.
   */
  function slide(node: HTMLElement) {
    function axis(property: string, at: (px: number) => string): Animation {
      const keyframes = { [property]: [at(-REACH), at(REACH)] };
      const animation = node.animate(keyframes, { duration: 2 * REACH, fill: "both" });
      animation.pause();
      return animation;
    }
    const across = axis("translate", (px) => `${px}px 0px`);
    const down = axis("transform", (px) => `translateY(${px}px)`);
    $effect(() => {
      across.currentTime = REACH + snap(x + left * scale);
      // `transform` is applied inside `scale`.
      down.currentTime = REACH + (snap(y + top * scale) * drawn) / scale;
    });
    return () => [across, down].forEach((it) => it.cancel());
  }
</script>

<div
  style:width="{width * drawn}px"
  style:height="{height * drawn}px"
  style:scale={scale / drawn}
  {@attach slide}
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
