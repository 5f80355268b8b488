<!-- @component The map of the galaxy, which fills its place. It zooms, and can be dragged. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { Camera, gestures } from "../../../shared/camera.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import { arrowKeys } from "../../../shared/looking";
  import StandInMark from "../../../shared/StandInMark.svelte";
  import { getPlay } from "../play.svelte";
  import Figure from "../signs/Figure.svelte";
  import { found, planetRef } from "../view";
  import { ui } from "../words";
  import Fares from "./Fares.svelte";
  import { berth, bounds, placesOf, TILE } from "./geometry";
  import Lanes from "./Lanes.svelte";
  import Site from "./Site.svelte";

  const GLIDE_MS = 350;
  const ZOOM_STEP = 1.5;
  /** Keeps a planet in the corner of a close-up from under the buttons. */
  const CLEAR = 60;

  const play = getPlay();
  const chart = play.box.chart(play.seats.length);
  const places = placesOf(chart);
  const placeOf = (node: string | undefined) => found(places.get(node ?? ""), `node ${node}`);
  const world = bounds([...places.values()]);
  const row = chart.nodes.map(({ id }) => ({ ref: planetRef(play.view, id) }));
  const camera = new Camera(() => world);
  const glide = $derived(play.session.pace ? GLIDE_MS : 0);
  const help = $derived(play.help("board:map"));

  const ships = $derived.by(() => {
    const all = play.view.players.flatMap(({ ships }, seat) =>
      ships.map((node, ship) => ({ seat, ship, node })),
    );
    return all.map((it) => {
      const sharing = all.filter(({ node }) => node === it.node);
      const [place, aside] = [placeOf(it.node), berth(sharing.indexOf(it), sharing.length)];
      return { ...it, x: place.x + aside.x, y: place.y + aside.y };
    });
  });

  const nodesWhere = (test: (ref: string) => unknown) =>
    chart.nodes
      .filter((_, at) => test(row[at]?.ref ?? ""))
      .map(({ id }) => id)
      .join(" ");
  const boxOf = (nodes: string) => (nodes ? bounds(nodes.split(" ").map(placeOf)) : null);

  // A phone cannot show the whole galaxy legibly, so it closes in on where a ship can go.
  const targets = $derived(nodesWhere((ref) => play.offer(ref)?.slot === "target"));
  $effect(() => {
    const nodes = targets;
    untrack(() => {
      const own = play.view.players[play.session.seat ?? -1]?.ships ?? [];
      const box = boxOf(nodes && [nodes, ...own].join(" "));
      if (play.narrow.current)
        camera.frame(box && { ...box, x: box.x - CLEAR, width: box.width + 2 * CLEAR }, glide);
      else if (box) camera.reveal(box, glide);
    });
  });
  const lit = $derived(nodesWhere((ref) => play.pointed.includes(ref)));
  $effect(() => {
    const box = boxOf(lit);
    if (box) untrack(() => camera.reveal(box, glide));
  });

  function onfocusin({ target }: FocusEvent, node: string): void {
    if ((target as Element).matches(":focus-visible")) camera.reveal(bounds([placeOf(node)]), glide);
  }
</script>

<section aria-label={help.name}>
  <div
    class="sky"
    data-map
    data-scroller
    bind:clientWidth={camera.width}
    bind:clientHeight={camera.height}
    {@attach gestures(camera)}
  >
    <div
      class="world"
      style:transform={camera.transform}
      style:--tile="{TILE}px"
      style:--scale={camera.scale}
      {@attach arrowKeys}
    >
      <svg aria-hidden="true">
        <Lanes {chart} {placeOf} />
        {#each play.decision?.route ?? [] as { from, to, way }, at (at)}
          {const [a, b] = $derived([placeOf(from), placeOf(to)])}
          <path class={["leg", way]} d="M{a.x} {a.y}L{b.x} {b.y}" data-leg="{from} {to}" />
        {/each}
        <Fares {chart} {placeOf} />
      </svg>
      {#each chart.nodes as { id, wormhole }, at (id)}
        <div
          class="site"
          style:left="{placeOf(id).x}px"
          style:top="{placeOf(id).y}px"
          data-node={id}
          onfocusin={(event) => onfocusin(event, id)}
        >
          <Site node={id} {wormhole} {row} stop={at === 0} />
        </div>
      {/each}
      {#each ships as { seat, ship, node, x, y } (`${seat} ${ship}`)}
        <span class="ship" style:translate="{x}px {y}px" data-ship="{seat}:{node}">
          <Figure kind="ship" {seat} />
        </span>
      {/each}
    </div>
  </div>
  <button
    class="button quiet round about"
    aria-label={help.name}
    onclick={() => play.read([{ ref: "board:map" }, { ref: "board:wormhole" }])}
  >
    {#if help.stand_in === "no"}<Icon name="info" />{:else}<StandInMark
        partly={help.stand_in === "partly"}
      />{/if}
  </button>
  <button
    class="button round in"
    aria-label={ui("zoom-in")}
    disabled={camera.closest}
    onclick={() => camera.zoom(ZOOM_STEP, 0, 0, glide)}
  >
    <Icon name="plus" />
  </button>
  <button
    class="button round out"
    aria-label={ui("zoom-out")}
    disabled={camera.widest}
    onclick={() => camera.zoom(1 / ZOOM_STEP, 0, 0, glide)}
  >
    <Icon name="minus" />
  </button>
</section>

<style>
  section {
    position: relative;
    flex: 1;
    min-height: 13rem;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: radial-gradient(closest-side, rgb(86 52 130 / 0.4), rgb(17 24 48 / 0.5));
    isolation: isolate;
  }

  .sky {
    position: absolute;
    inset: 0;
    overflow: clip;
    border-radius: inherit;
    touch-action: none;
    user-select: none;
  }

  .world,
  svg,
  .site,
  .ship {
    position: absolute;
    top: 0;
    left: 0;
  }

  svg {
    width: 1px;
    height: 1px;
    overflow: visible;
  }

  .leg {
    stroke: var(--gold);
    stroke-width: 7;
    stroke-linecap: round;
  }

  .warp,
  .jump {
    stroke-dasharray: 1 13;
  }

  .site {
    --round: 50%;
    --stand-in: auto 6px 14px auto;
    width: var(--tile);
    margin: calc(var(--tile) / -2);
    font-size: calc(var(--tile) / 5.2);
  }

  /* However small the galaxy is drawn, a planet takes a finger. */
  .site :global(button::before) {
    position: absolute;
    inset: min(0px, (var(--tile) - var(--target) / var(--scale)) / 2);
    border-radius: 50%;
    content: "";
  }

  .ship {
    --sign: 24px;
    z-index: 2;
    margin: -16px;
    padding: 2px 4px 6px;
    border-radius: 50%;
    background: rgb(7 11 24 / 0.82);
    pointer-events: none;
    transition: translate 500ms ease-in-out;
  }

  .button {
    position: absolute;
  }

  .about {
    top: 0;
    left: 0;
  }

  .in {
    top: 3px;
    right: 3px;
  }

  .out {
    right: 3px;
    bottom: 3px;
  }
</style>
