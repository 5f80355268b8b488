<!-- @component What can be pressed on the map, and how it glows. Arrow keys move between the systems. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { circle, type Point } from "../../../shared/art/shapes";
  import { looking } from "../../../shared/looking";
  import type { Play } from "../play.svelte";
  import { systemOf } from "../view";
  import { placeName, planetText, systemText } from "./describing";
  import { hexagon, neighbour, planetSpots, RADIUS, vacantPosition } from "./geometry";

  const ARROWS: Record<string, Point> = {
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
  };

  interface Props {
    play: Play;
    places: ReadonlyMap<string, Point>;
    /** A finger that drags the map makes no long press. */
    dragging: () => boolean;
    onhover: (area: string | null, byKeyboard?: boolean) => void;
  }

  let { play, places, dragging, onhover }: Props = $props();
  const { picks, catalogue } = $derived(play);
  const choosable = $derived([
    ...(picks?.glowing ?? []),
    ...(picks?.allowed ?? []),
    ...(picks?.chosen ?? []),
  ]);
  const inPlay = $derived(
    [picks?.glowing, picks?.chosen, picks?.lit, picks?.routes?.flat()].flatMap(
      (areas) => areas?.map((area) => systemOf(catalogue, area)) ?? [],
    ),
  );
  let visited = $state<string>();
  const tabStop = $derived([visited ?? "", ...choosable, ...places.keys()].find((it) => places.has(it)));

  function look(area: string): void {
    if (vacantPosition(area) === null) play.look(area);
  }

  function press(area: string): void {
    if (choosable.includes(area)) picks?.onpick(area);
    // A finger cannot hover, so its press brings up the reason.
    else if (play.phone.current && picks?.why?.(area)) onhover(area);
    else look(area);
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: SVGElement }, area: string): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) {
      const next = neighbour(places, systemOf(catalogue, area), arrow);
      event.currentTarget.ownerSVGElement?.querySelector<SVGElement>(`[data-area="${next}"]`)?.focus();
    } else if (event.key === "Enter" || event.key === " ") press(area);
    else return;
    event.preventDefault();
  }
</script>

{#snippet target(area: string, d: string, label: string, tabbable: boolean)}
  {const chosen = $derived(picks?.chosen?.includes(area))}
  <path
    {d}
    role="button"
    tabindex={tabbable ? 0 : -1}
    aria-label={label}
    aria-pressed={choosable.includes(area) ? Boolean(chosen) : undefined}
    data-area={area}
    data-offer={chosen ? "chosen" : picks?.glowing.includes(area) ? "open" : undefined}
    class={{
      planet: !places.has(area),
      lit: picks?.lit?.includes(area),
      pointed: play.pointed.includes(area),
      active: play.view.tactical?.system === area,
      idle:
        Boolean(picks?.glowing.length) &&
        play.view.phase !== "setup" &&
        places.has(area) &&
        !inPlay.includes(area),
    }}
    onclick={() => press(area)}
    {@attach looking({ open: () => dragging() || look(area) })}
    onkeydown={(event) => onkeydown(event, area)}
    onpointerenter={(event) => event.pointerType === "mouse" && onhover(area)}
    onpointerleave={(event) => event.pointerType === "mouse" && onhover(null)}
    onfocus={({ currentTarget }) => {
      visited = systemOf(catalogue, area);
      if (currentTarget.matches(":focus-visible")) onhover(area, true);
    }}
    onblur={() => onhover(null)}
  />
{/snippet}

{#each places as [system, centre] (system)}
  <g transform="translate({centre})">
    {@render target(
      system,
      hexagon(RADIUS - 1.5),
      `${placeName(play, system)}. ${systemText(play, system)}`,
      system === tabStop,
    )}
    {#each planetSpots(catalogue, system) as { id, x, y, r } (id)}
      {#if choosable.includes(id)}
        {@render target(id, circle(x, y, r + 7), planetText(play, id), true)}
      {/if}
    {/each}
  </g>
{/each}

<style>
  path {
    outline: none;
    fill: transparent;
    stroke-width: 5;
    stroke-linejoin: round;
    cursor: pointer;
    transition: fill var(--quick);
  }

  .idle {
    fill: rgb(5 8 20 / 0.27);
  }

  @media (hover: hover) {
    path:hover {
      fill: rgb(255 255 255 / 0.07);
    }
  }

  .lit {
    stroke: #fff;
    stroke-width: 3;
    stroke-dasharray: 10 8;
  }

  .active {
    stroke: var(--gold);
  }

  [data-offer="open"] {
    fill: rgb(111 211 255 / 0.07);
    stroke: #b4ebff;
    stroke-width: 4;
    stroke-dasharray: none;
  }

  [data-offer="chosen"] {
    fill: rgb(255 209 102 / 0.06);
    stroke: var(--gold);
    stroke-width: 8;
    stroke-dasharray: none;
  }

  /* A planet draws its own halo, under its name. */
  .planet:not(:focus-visible) {
    fill: transparent;
    stroke: none;
  }

  .pointed:not(.planet),
  path:focus-visible {
    fill: rgb(255 255 255 / 0.14);
    stroke: #fff;
    stroke-width: 8;
    stroke-dasharray: none;
  }
</style>
