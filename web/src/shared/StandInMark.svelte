<!-- @component Marks a component that stands in for a printed one: filled if wholly, and open if `partly`. -->
<script lang="ts">
  let { partly = false, size = "1.15em" }: { partly?: boolean; size?: string | number } = $props();
</script>

<svg viewBox="-10 -10 20 20" width={size} height={size} class={{ partly }} aria-hidden="true" data-stand-in>
  <circle r="9" />
  <path d="M-5-2.2q2.5-3 5 0t5 0M-5 2.8q2.5-3 5 0t5 0" />
</svg>

<style>
  svg {
    flex: none;
    vertical-align: -0.2em;
  }

  circle {
    fill: var(--text-muted);
    stroke: var(--ink);
    stroke-width: 1.5;
  }

  path {
    fill: none;
    stroke: var(--ink);
    stroke-width: 2;
    stroke-linecap: round;
  }

  .partly circle {
    fill: var(--ink);
  }

  .partly > * {
    stroke: var(--text-muted);
  }
</style>
