<!-- @component The night sky, fixed behind the whole page. -->
<script lang="ts">
  import { scatter, seeded } from "./random";

  const random = seeded("starhall");
  const layers = [
    { d: scatter(random, 420, 1600, 1000), width: 1, colour: "#8b9bd0", opacity: 0.55 },
    { d: scatter(random, 110, 1600, 1000), width: 1.6, colour: "#cfe0ff", opacity: 0.6 },
    { d: scatter(random, 24, 1600, 1000), width: 2.4, colour: "#ffe9c4", opacity: 0.7 },
  ];
</script>

<svg viewBox="0 0 1600 1000" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  {#each layers as { d, width, colour, opacity } (width)}
    <path {d} stroke={colour} stroke-width={width} stroke-opacity={opacity} stroke-linecap="round" />
  {/each}
</svg>

<style>
  svg {
    position: fixed;
    inset: 0;
    z-index: -1;
    width: 100%;
    height: 100lvh;
    background:
      radial-gradient(70% 60% at 12% 0%, rgb(52 74 170 / 0.3), transparent),
      radial-gradient(60% 60% at 100% 85%, rgb(120 50 150 / 0.2), transparent),
      radial-gradient(50% 40% at 30% 100%, rgb(20 120 140 / 0.14), transparent), var(--space);
    pointer-events: none;
  }
</style>
