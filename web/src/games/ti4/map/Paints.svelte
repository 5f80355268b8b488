<!-- @component The gradients that every tile on the page refers to. -->
<script lang="ts">
  const GLOWS = {
    fire: ["#ff7a1a", 1],
    flash: ["#fff", 1],
    violet: ["#8a4dff", 0.5],
    rose: ["#ff4fa3", 0.4],
    teal: ["#38b6ff", 0.45],
    alpha: ["#ff9a3d", 0.9],
    beta: ["#4fe08a", 0.9],
    delta: ["#62b0ff", 0.9],
  } as const;
</script>

<svg width="0" height="0" aria-hidden="true">
  <radialGradient id="ti4-space" r=".6">
    <stop stop-color="#16204a" />
    <stop offset="1" stop-color="#0a1029" />
  </radialGradient>
  {#each Object.entries(GLOWS) as [name, [colour, strength]] (name)}
    <radialGradient id="ti4-{name}">
      <stop offset=".35" stop-color={colour} stop-opacity={strength} />
      <stop offset="1" stop-color={colour} stop-opacity="0" />
    </radialGradient>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
  }
</style>
