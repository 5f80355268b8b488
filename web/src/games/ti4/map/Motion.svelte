<!-- @component What the current event does on the map: units that travel, appear or burst. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { line, star, type Point } from "../../../shared/art/shapes";
  import type { Play } from "../play.svelte";
  import { stacksOf } from "./forces";
  import { pointOf } from "./geometry";
  import { journeyOf } from "./journeys";
  import Stack from "./Stack.svelte";

  const FLASHES: Record<string, "burst" | "ripple"> = {
    destroyed: "burst",
    sustained: "burst",
    activated: "ripple",
    produced: "ripple",
    placed: "ripple",
    laid_tile: "ripple",
    placed_wormhole: "ripple",
    gained_planet: "ripple",
  };

  let { play, places }: { play: Play; places: ReadonlyMap<string, Point> } = $props();
  const moment = $derived(play.session.current);
  const at = (area: unknown) => pointOf(play.catalogue, places, String(area));
</script>

{#if moment}
  {#key moment}
    {const { key, args } = $derived(moment.event)}
    {const journey = $derived(journeyOf(play.catalogue, moment.event))}
    {const point = $derived(at(args.area ?? args.planet ?? args.system))}
    <g style:--time="{moment.duration}ms" style:color="var(--seat-{args.seat})">
      {#if journey}
        {const track = $derived(line(journey.areas.map(at).filter((it) => it !== null)))}
        {const stacks = $derived(stacksOf(play.catalogue, journey.force))}
        <path class="wake" d={track} />
        <g class="convoy" style:offset-path="path('{track}')">
          {#each stacks as stack, place (stack.piece)}
            <Stack
              {...stack}
              seat={journey.seat}
              x={(place - (stacks.length - 1) / 2) * 38}
              y={0}
              size={40}
            />
          {/each}
        </g>
      {:else if point && FLASHES[key]}
        <g transform="translate({point})">
          {#if FLASHES[key] === "burst"}
            <path class="flash" d={star(11, 60, 24)} fill="#ffb347" stroke="#fff" stroke-width="4" />
          {:else}
            <circle class="flash" r="80" fill="none" stroke="currentColor" stroke-width="10" />
          {/if}
        </g>
      {/if}
    </g>
  {/key}
{/if}

<style>
  .wake {
    fill: none;
    stroke: currentColor;
    stroke-opacity: 0.5;
    stroke-width: 6;
    stroke-dasharray: 1 14;
    stroke-linecap: round;
  }

  .convoy {
    offset-rotate: 0deg;
    animation: travel var(--time) ease-in-out both;
  }

  .flash {
    animation: flash var(--time) ease-out both;
  }

  @keyframes travel {
    85% {
      opacity: 1;
      offset-distance: 100%;
    }

    to {
      opacity: 0;
      offset-distance: 100%;
    }
  }

  @keyframes flash {
    from {
      scale: 0.15;
    }

    to {
      opacity: 0;
    }
  }
</style>
