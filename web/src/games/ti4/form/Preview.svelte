<!-- @component A galaxy before the game. With no chart it shows the numbered positions, and the faulty ones. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import { emblem } from "../art/emblems";
  import { bounds, centreOf, hexagon, RADIUS } from "../map/geometry";
  import Paints from "../map/Paints.svelte";
  import Tile from "../map/Tile.svelte";
  import type { Catalogue } from "../view";
  import { systemName } from "../words";
  import type { Chart } from "./settings";

  interface Props {
    catalogue: Catalogue;
    chart: Chart | null;
    wishes: readonly string[] | null;
    faulty: readonly number[];
  }

  let { catalogue, chart, wishes, faulty }: Props = $props();
  const places = $derived(catalogue.positions.map(centreOf));
  const box = $derived(bounds(places.filter((_, position) => !chart?.unused.includes(position))));
  const factionAt = (seat: number) => catalogue.factions[(wishes ?? chart?.factions)?.[seat] ?? ""]?.id;
</script>

<figure>
  <Paints />
  <svg viewBox="{box.x} {box.y} {box.width} {box.height}" role="img" aria-label={t("ti4-form-preview")}>
    {#each places as [x, y], position (position)}
      {const system = $derived(chart?.tiles[position])}
      {const seat = $derived(chart?.homes.indexOf(position) ?? -1)}
      <g transform="translate({x} {y})" data-position={position} data-tile={system}>
        {#if system}
          <title>{systemName(catalogue, system)}</title>
          <Tile {catalogue} {system} />
          <text y="-58">{system}</text>
        {:else if seat >= 0}
          {const faction = $derived(factionAt(seat))}
          <g class="home" style:color="var(--seat-{seat})">
            <path class="hex" d={hexagon(RADIUS - 6)} />
            {#if faction}
              <path d={emblem(faction)} transform="translate(-48 -28) scale(4)" fill-rule="evenodd" />
            {/if}
            <text class={{ large: !faction }} y={faction ? -58 : 0}>{seat + 1}</text>
          </g>
        {:else if !chart?.unused.includes(position)}
          <g class={["vacant", { faulty: faulty.includes(position) }]}>
            <path class="hex" d={hexagon(RADIUS - 6)} />
            {#if !chart}<text class="large">{position}</text>{/if}
          </g>
        {/if}
      </g>
    {/each}
  </svg>
</figure>

<style>
  figure {
    display: grid;
    margin: 0;
  }

  [role="img"] {
    justify-self: center;
    width: min(100%, 20rem);
    max-height: 19rem;
  }

  text {
    font-size: 40px;
    font-weight: 600;
    fill: var(--text);
    stroke: var(--space);
    stroke-width: 8;
    paint-order: stroke;
    text-anchor: middle;
    dominant-baseline: central;
  }

  .large {
    font-size: 64px;
    fill: currentColor;
  }

  .home {
    fill: currentColor;
  }

  .hex {
    fill: currentColor;
    fill-opacity: 0.12;
    stroke: currentColor;
    stroke-width: 6;
  }

  .vacant {
    color: var(--text-muted);

    .hex {
      fill-opacity: 0.04;
      stroke-width: 2;
      stroke-dasharray: 10 10;
    }
  }

  .faulty {
    color: var(--danger);

    .hex {
      fill-opacity: 0.25;
      stroke-width: 10;
      stroke-dasharray: none;
    }
  }
</style>
