<!-- @component A glance at the piece under the pointer or the focus: its help, and why it is dimmed. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import { asksToOpen } from "../../../shared/looking";
  import { getPlay, keyOf } from "../play.svelte";
  import { standingObstacle } from "../remarks";
  import Details from "./Details.svelte";

  const MARGIN = 12;
  const play = getPlay();
  let width = $state(0);
  let height = $state(0);

  const within = (at: number, size: number, room: number) => Math.max(MARGIN, Math.min(at, room - size - MARGIN));

  /** Under the piece, or else over it. A planet's goes beside the map, whose routes should stay in sight. */
  const corner = $derived.by(() => {
    if (!play.peek) return { x: 0, y: 0 };
    const { beside, spot } = play.peek;
    const map = spot.ref.startsWith("planet:") && document.querySelector("[data-scroller]:has([data-node])");
    const right = map ? map.getBoundingClientRect().right + MARGIN : Infinity;
    if (right + width < innerWidth) return { x: right, y: beside.top };
    const below = beside.bottom + MARGIN;
    const y = below + height < innerHeight - 6 * MARGIN ? below : beside.top - height - MARGIN;
    return { x: beside.left + (beside.width - width) / 2, y };
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === "Escape") play.peek = null;
    else if (play.peek && asksToOpen(event)) play.read([play.peek.spot]);
  }
</script>

<svelte:window {onkeydown} />

{#if play.peek}
  {const { spot } = $derived(play.peek)}
  {const offer = $derived(play.offer(keyOf(spot)))}
  {const why = $derived(offer?.why ?? (offer?.slot ? undefined : standingObstacle(play, spot)))}
  <!-- A popover, so that it shows over a rival's panel too. The piece's own description tells a screen reader all this. -->
  <div
    class="peek"
    popover="manual"
    aria-hidden="true"
    style:left="{within(corner.x, width, innerWidth)}px"
    style:top="{within(corner.y, height, innerHeight)}px"
    bind:offsetWidth={width}
    bind:offsetHeight={height}
    {@attach (node) => node.showPopover()}
  >
    <h3>{play.help(spot.ref).name}</h3>
    {#if why}<p>{why}</p>{/if}
    <Details {spot} brief />
    <small>{t("piece-peek-hint")}</small>
  </div>
{/if}

<style>
  .peek {
    display: grid;
    gap: 0.45rem;
    width: min(29rem, 100vw - 24px);
    margin: 0;
    padding: 0.7rem;
    border: 1px solid var(--line-strong);
    border-radius: 14px;
    background: var(--surface);
    color: var(--text);
    font-size: 0.875rem;
    box-shadow: var(--shadow);
    pointer-events: none;
    animation: appear var(--quick);
  }

  h3 {
    font-size: 1.05rem;
  }

  p {
    margin: 0;
    padding: 0.25rem 0.5rem;
    border-radius: 6px;
    background: rgb(255 138 138 / 0.14);
    color: var(--danger);
    font-weight: 600;
  }

  small {
    color: var(--text-muted);
    font-size: 0.72rem;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
