<!-- @component A seat's colour and shape, to stand beside its player's name. -->
<script lang="ts">
  const SHAPES = [
    "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0",
    "M12 3l10 17H2z",
    "M4 4h16v16H4z",
    "M12 2l3 6.7 7 .8-5.2 4.9 1.4 7.1L12 18l-6.2 3.5 1.4-7.1L2 9.5l7-.8z",
    "M12 2l10 10-10 10L2 12z",
    "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z",
    "M14 3a9.2 9.2 0 1 0 7 13A8 8 0 0 1 14 3z",
    "M4 3h16l-5 9 5 9H4l5-9z",
  ];

  let { seat, size = "1.1em" }: { seat: number; size?: string | number } = $props();
  const index = $derived(seat % SHAPES.length);
</script>

<svg viewBox="0 0 24 24" width={size} height={size} style:color="var(--seat-{index})" aria-hidden="true">
  <path d={SHAPES[index]} />
</svg>

<style>
  svg {
    flex: none;
    fill: currentColor;
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-linejoin: round;
    vertical-align: -0.18em;
  }
</style>
