<!-- @component The map, which fills its parent. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../../shared/i18n.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import RuleLink from "../../../shell/guide/RuleLink.svelte";
  import Miniature from "../art/Miniature.svelte";
  import type { Play } from "../play.svelte";
  import { systemOf } from "../view";
  import { Camera, gestures } from "../../../shared/camera.svelte";
  import Canvas from "./Canvas.svelte";
  import { placeName } from "./describing";
  import { bounds, centres, layoutOf, vacantPosition } from "./geometry";
  import Motion from "./Motion.svelte";
  import Paints from "./Paints.svelte";
  import Routes from "./Routes.svelte";
  import SystemPieces from "./SystemPieces.svelte";
  import Targets from "./Targets.svelte";
  import Tile from "./Tile.svelte";
  import Vacancy from "./Vacancy.svelte";

  const GLIDE_MS = 350;
  const ZOOM_STEP = 1.5;

  let { play }: { play: Play } = $props();
  const help = $props.id();
  // Every view brings an equal copy of the galaxy, which must not redraw the tiles.
  const layout = $derived(layoutOf(play.view).join());
  const places = $derived(centres(play.catalogue, layout.split(",")));
  const laid = $derived([...places].filter(([id]) => vacantPosition(id) === null));
  const preview = $derived(play.picks?.preview);
  const world = $derived(bounds([...places.values()]));
  const camera = new Camera(() => world);
  const glide = $derived(play.session.pace ? GLIDE_MS : 0);

  function boxOf(areas: readonly string[]) {
    const points = areas
      .map((area) => places.get(systemOf(play.catalogue, area)))
      .filter((it) => it !== undefined);
    return points.length ? bounds(points) : null;
  }

  // A phone cannot show the whole galaxy legibly, so it closes in on what is being decided or done.
  const subject = $derived.by(() => {
    const { picks, view, session } = play;
    const moving =
      session.current?.event.key === "moved" ? (session.current.event.args.path as string[]) : [];
    const wanted = picks && (picks.frame ?? [...picks.glowing, ...(picks.chosen ?? [])]);
    return [...new Set(wanted?.length ? wanted : [view.tactical?.system ?? [], moving].flat())].sort().join();
  });
  $effect(() => {
    const areas = subject.split(",");
    untrack(() => {
      const box = boxOf(areas);
      if (play.phone.current && play.session.prompt) camera.frame(box, glide);
      else if (box) camera.reveal(box, glide);
    });
  });
  $effect(() => {
    const areas = play.pointed;
    untrack(() => {
      const box = boxOf(areas);
      if (box) camera.reveal(box, glide);
    });
  });

  let hovered = $state<string | null>(null);
  $effect(() => {
    void subject;
    if (play.phone.current) hovered = null;
  });
  const why = $derived(hovered && play.picks?.why?.(hovered));

  function onhover(area: string | null, byKeyboard = false): void {
    hovered = area;
    play.picks?.onhover?.(area && systemOf(play.catalogue, area));
    const box = area && byKeyboard && boxOf([area]);
    if (box) camera.reveal(box, glide);
  }
</script>

<section class="galaxy" aria-label={t("ti4-board-galaxy")} aria-describedby={help}>
  <p id={help} class="visually-hidden">{t("ti4-board-galaxy-keys")}</p>
  <Paints />
  <div
    class="sky"
    bind:clientWidth={camera.width}
    bind:clientHeight={camera.height}
    {@attach gestures(camera)}
  >
    <Canvas {camera} {world}>
      {#snippet children(viewBox)}
        <svg class="tiles" {viewBox} aria-hidden="true">
          {#each places as [system, centre] (system)}
            {const position = $derived(vacantPosition(system))}
            <g transform="translate({centre})">
              {#if position === null}<Tile catalogue={play.catalogue} {system} />{:else}<Vacancy
                  {play}
                  {position}
                />{/if}
            </g>
          {/each}
        </svg>
        <svg {viewBox}>
          <g aria-hidden="true">
            {#each laid as [system, centre] (system)}
              <g transform="translate({centre})" data-system={system}><SystemPieces {play} {system} /></g>
            {/each}
            {#if preview}
              <g transform="translate({places.get(preview.place)})">
                <Tile catalogue={play.catalogue} system={preview.system} />
                <SystemPieces {play} system={preview.system} />
              </g>
            {/if}
          </g>
          <Targets {play} {places} dragging={() => camera.dragging} {onhover} />
        </svg>
        <svg class="above" {viewBox} aria-hidden="true">
          <Routes routes={play.picks?.routes ?? []} {places} />
          {#each play.picks?.works ?? [] as system (system)}
            <g transform="translate({places.get(system)}) translate(0 -80)">
              <circle r="13" fill="#10486b" stroke="var(--accent)" stroke-width="2" />
              <g transform="translate(-9.6 -9.6) scale(.8)" color="#fff">
                <Miniature piece="space_dock" />
              </g>
            </g>
          {/each}
          <Motion {play} {places} />
        </svg>
      {/snippet}
    </Canvas>
  </div>
  {#if hovered && (places.has(hovered) || hovered in play.catalogue.planets)}
    <p class="caption" aria-hidden={!play.phone.current}>
      <b>{placeName(play, hovered)}</b>{#if why}<span>{why}</span>{/if}
      <!-- A mouse would end the hover on its way here, so it opens the system instead. -->
      {#if why && play.phone.current}<span><RuleLink {why} /></span>{/if}
    </p>
  {/if}
  <div class="zoom">
    {#if play.phone.current}
      <!-- One button for both ways fits the galaxy's empty corner, where two would cover a tile. -->
      <button
        class="button round"
        aria-label={t(camera.widest ? "ti4-board-zoom-in" : "ti4-board-zoom-all")}
        onclick={() => camera.zoom(camera.widest ? ZOOM_STEP ** 2 : 0, 0, 0, glide)}
      >
        <Icon name={camera.widest ? "plus" : "minus"} />
      </button>
    {:else}
      <button
        class="button round"
        aria-label={t("ti4-board-zoom-in")}
        disabled={camera.closest}
        onclick={() => camera.zoom(ZOOM_STEP, 0, 0, glide)}
      >
        <Icon name="plus" />
      </button>
      <button
        class="button round"
        aria-label={t("ti4-board-zoom-out")}
        disabled={camera.widest}
        onclick={() => camera.zoom(1 / ZOOM_STEP, 0, 0, glide)}
      >
        <Icon name="minus" />
      </button>
    {/if}
  </div>
</section>

<style>
  .galaxy,
  .sky,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .sky {
    overflow: clip;
    border-radius: var(--radius);
    touch-action: none;
    user-select: none;
    -webkit-touch-callout: none;
  }

  /* Layers of their own, so that a travelling ship repaints no planet. */
  .tiles,
  .above {
    will-change: opacity;
    pointer-events: none;
  }

  .zoom {
    position: absolute;
    right: 0.2rem;
    bottom: 0.2rem;
    display: flex;
    gap: 0.3rem;
  }

  .galaxy {
    container-type: size;
  }

  /* Too little room is left to be of any use. */
  @container (height < 90px) {
    .sky,
    .zoom {
      visibility: hidden;
    }
  }

  .caption {
    position: absolute;
    top: 0;
    left: 0;
    display: grid;
    max-width: 14rem;
    margin: 0;
    padding: 0.3rem 0.6rem;
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 0.9rem;
    line-height: 1.25;
    pointer-events: none;

    span {
      color: var(--text-muted);
    }
  }
</style>
