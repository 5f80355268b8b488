<!-- @component The back of a card, at 5:7 across its parent: a spiral galaxy. -->
<script lang="ts" module>
  import { circle, polar, polygon, repeat, star, TURN, type Layer } from "../../../shared/art/shapes";
  import { scatter, seeded, times } from "../../../shared/random";

  const random = seeded("galaxy");
  const spiral = (arm: number, along: number, off: number) =>
    polar((arm * TURN) / 3 + along * 4.6, 3 + along * 37 + off, 50, 70);
  const arms = (width: number) =>
    repeat(3, (arm) => {
      const edge = (side: number) =>
        times(31, (i) => spiral(arm, i / 30, side * width * Math.sin((i / 30) * Math.PI)));
      return polygon([...edge(1), ...edge(-1).reverse()]);
    });
  const dust = repeat(
    150,
    (i) => `M${spiral(i, random.between(0.1, 1), random.between(-4, 4)).join(" ")}h.01`,
  );

  const layers: Layer[] = [
    { d: scatter(random, 50, 88, 128, 6, 6), colour: "#c7d4ff", width: 0.6, opacity: 0.7 },
    { d: arms(5.5), colour: "#7a6cff", opacity: 0.3 },
    { d: arms(2.8), colour: "#6fd3ff", opacity: 0.45 },
    { d: arms(0.9), colour: "#e4f4ff", opacity: 0.8 },
    { d: dust, colour: "#fff", width: 0.7 },
    { d: circle(50, 70, 10), colour: "#ffe3a3", opacity: 0.3 },
    { d: star(4, 14, 3.5, 50, 70), colour: "#fff3d1" },
    { d: "M13 6h74l7 7v114l-7 7H13l-7-7V13z", colour: "#8fa2e0", width: 0.8 },
    { d: star(4, 5, 1.4, 50, 17) + star(4, 5, 1.4, 50, 123), colour: "#ffd166" },
  ];
</script>

<script lang="ts">
  import Layers from "../../../shared/art/Layers.svelte";
</script>

<svg viewBox="0 0 100 140" aria-hidden="true"><Layers {layers} /></svg>

<style>
  svg {
    display: block;
    width: 100%;
    aspect-ratio: 5 / 7;
    border-radius: 7% / 5%;
    background: radial-gradient(circle, #35368f, #141947 55%, #0b0f2b);
    box-shadow: inset 0 0 0 1px #56649c;
  }
</style>
