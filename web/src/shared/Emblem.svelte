<!-- @component A badge drawn from its id. It is square, and fills its parent's width unless given a size. -->
<script lang="ts">
  import Layers from "./art/Layers.svelte";
  import { circle, cog, ellipse, hsl, polar, repeat, star, type Layer } from "./art/shapes";
  import { seeded } from "./random";

  let { id, size = "100%", hue }: { id: string; size?: string | number; hue?: number } = $props();

  const FIELDS = [
    circle(0, 0, 45),
    star(3, 47, 47),
    "M0-46l39 11V2Q39 32 0 47Q-39 32-39 2v-37z",
    "M-20-44h40l24 24v40L20 44h-40l-24-24v-40z",
    "M-38-43h76v64L0 47l-38-26z",
  ] as const;
  const SURROUNDS = [
    repeat(
      3,
      (i) =>
        `M-12 ${i * 9 - 8}l${i * 4 - 22}-12 3 10 ${19 - i * 4} 9zM12 ${i * 9 - 8}l${22 - i * 4}-12-3 10 ${i * 4 - 19} 9z`,
    ),
    star(8, 34, 15),
    cog(9, 30, 24),
    "M-14-27A30 30 0 1 0 14-27A23 25 0 1 1-14-27z",
    "M0-33L30 22H-30z",
    repeat(6, (i) => circle(...polar((i * Math.PI) / 3, 26), 5.5)),
    "M0 22l26-16v10L0 33l-26-17V6zM0-22l26 16v-10L0-33l-26 17v10z",
  ] as const;
  const CHARGES = [
    star(4, 21, 6),
    star(5, 18, 8),
    circle(0, 0, 11) + ellipse(0, 0, 22, 3),
    "M0-21L13 15 0 8l-13 7z",
    "M0-19L12 0 0 19-12 0z",
    "M5-20L-11 3h9l-3 17L11-4H2z",
  ] as const;

  const layers: Layer[] = $derived.by(() => {
    const random = seeded(id);
    const [field, surround, charge] = [random.pick(FIELDS), random.pick(SURROUNDS), random.pick(CHARGES)];
    const tint = hue ?? random.between(0, 360);
    return [
      { d: field, colour: hsl(tint, 55, 17) },
      { d: field, colour: hsl(tint, 70, 68), width: 3.5 },
      { d: surround, colour: hsl(tint + 20, 70, 56) },
      { d: charge, colour: hsl(tint, 55, 17), width: 5 },
      { d: charge, colour: hsl(tint + 40, 90, 90) },
    ];
  });
</script>

<svg viewBox="-50 -50 100 100" width={size} aria-hidden="true"><Layers {layers} /></svg>

<style>
  svg {
    display: block;
    flex: none;
    aspect-ratio: 1;
  }
</style>
