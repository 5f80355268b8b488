<!-- @component A map's places at their own coordinates, with the table's routes. They move by drag or arrow key. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import Fares from "../map/Fares.svelte";
  import { bounds, type Point } from "../map/geometry";
  import Lanes from "../map/Lanes.svelte";
  import type { Chart } from "../view";

  const LIMIT = 1000;
  const STEPS: Record<string, [number, number]> = {
    ArrowLeft: [-10, 0],
    ArrowRight: [10, 0],
    ArrowUp: [0, -10],
    ArrowDown: [0, 10],
  };

  interface Props {
    chart: Chart;
    chosen: number;
    onchoose: (node: number) => void;
    onmove: (node: number, to: Point) => void;
  }

  let { chart, chosen, onchoose, onmove }: Props = $props();
  let svg: SVGSVGElement;
  let drag = $state.raw<{ node: number; from: Point; to?: Point }>();

  const printed = $derived(chart.nodes.map(({ x, y }) => ({ x: x ?? 0, y: y ?? 0 })));
  /** Drawn at one size, whatever the pack's scale. It stays still during a drag. */
  const scale = $derived(
    640 / Math.max(50, ...printed.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)])) / 2,
  );
  const scaled = ({ x, y }: Point) => ({ x: x * scale, y: y * scale });
  const box = $derived(bounds(printed.map(scaled)));
  const places = $derived(printed.map((it, at) => scaled((drag?.node === at && drag.to) || it)));
  const placeOf = (node?: string) => places[chart.nodes.findIndex(({ id }) => id === node)] ?? { x: 0, y: 0 };

  function shifted(node: number, dx: number, dy: number): Point {
    const { x = 0, y = 0 } = printed[node] ?? {};
    const fit = (it: number) => Math.max(-LIMIT, Math.min(LIMIT, Math.round(it)));
    return { x: fit(x + dx), y: fit(y + dy) };
  }

  function onpointermove({ clientX, clientY }: PointerEvent): void {
    if (!drag) return;
    const [dx, dy] = [clientX - drag.from.x, clientY - drag.from.y];
    const pixels = (svg.getScreenCTM()?.a ?? 1) * scale;
    if (drag.to || Math.hypot(dx, dy) > 6)
      drag = { ...drag, to: shifted(drag.node, dx / pixels, dy / pixels) };
  }

  function onpointerup(): void {
    if (drag?.to) onmove(drag.node, drag.to);
    drag = undefined;
  }

  function onkeydown(event: KeyboardEvent, node: number): void {
    const step = STEPS[event.key];
    if (!step && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    onchoose(node);
    if (step) onmove(node, shifted(node, ...step));
  }
</script>

<svelte:window {onpointermove} {onpointerup} onpointercancel={() => (drag = undefined)} />

<svg
  viewBox="{box.x} {box.y} {box.width} {box.height}"
  role="group"
  aria-label={t("transgalactica-board-map")}
  bind:this={svg}
>
  <g aria-hidden="true"><Lanes {chart} {placeOf} /><Fares {chart} {placeOf} /></g>
  {#each chart.nodes as { id, holds, wormhole }, node (node)}
    <g
      class={["node", holds]}
      transform="translate({places[node]?.x} {places[node]?.y})"
      role="button"
      tabindex="0"
      aria-label="{id}: {t(`transgalactica-editor-is-holds-${holds}`)}"
      aria-pressed={node === chosen}
      onpointerdown={({ clientX: x, clientY: y }) => {
        onchoose(node);
        drag = { node, from: { x, y } };
      }}
      onclick={() => onchoose(node)}
      onkeydown={(event) => onkeydown(event, node)}
    >
      <circle class="reach" r="46" />
      {#if wormhole}<circle class="wormhole" r="33" />{/if}
      <rect x="-26" y="-26" width="52" height="52" rx={holds === "base" ? 8 : 26} />
      <text y="7">{id}</text>
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    max-height: 70dvh;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: radial-gradient(closest-side, rgb(86 52 130 / 0.4), rgb(17 24 48 / 0.5));
    touch-action: none;
    user-select: none;
  }

  .node {
    cursor: grab;
  }

  .reach {
    fill: transparent;
  }

  .wormhole {
    fill: none;
    stroke: #ff9df0;
    stroke-dasharray: 12 5;
    stroke-width: 5;
  }

  rect {
    fill: var(--surface-high);
    stroke: var(--line-strong);
    stroke-width: 2;
  }

  .centre rect {
    fill: #5b3d8f;
    stroke-width: 7;
  }

  [aria-pressed="true"] rect {
    stroke: var(--gold);
    stroke-width: 5;
  }

  text {
    fill: var(--text);
    font-size: 21px;
    font-weight: 600;
    text-anchor: middle;
  }
</style>
