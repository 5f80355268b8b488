<!-- @component An empire mat: colonies from the left, explored worlds from the right, and the development spaces. -->
<script lang="ts">
  import Icon from "../../../shared/Icon.svelte";
  import { arrowKeys } from "../../../shared/looking";
  import ScoreBadge from "../../../shell/ScoreBadge.svelte";
  import SeatName from "../../../shell/SeatName.svelte";
  import { getPlay, type Spot } from "../play.svelte";
  import { say } from "../telling";
  import Piece from "../tiles/Piece.svelte";
  import { MOST_COLONIES, MOST_SPACES, playerAt, spacesOf } from "../view";
  import GoodToken from "./GoodToken.svelte";
  import { noteOn } from "./notes";
  import Stats from "./Stats.svelte";

  /** `half` and `slim` are for rivals at the side, by the room that each has. */
  let {
    seat,
    size,
    inDialog = false,
  }: { seat: number; size: "full" | "half" | "slim"; inDialog?: boolean } = $props();
  const play = getPlay();

  const player = $derived(playerAt(play.view, seat));
  const name = $derived(play.session.nameOf(seat));
  const own = $derived(seat === play.session.seat);
  const waited = $derived(!own && !play.session.behind && play.session.table.waiting_for.includes(seat));
  const spots = (ids: readonly string[], zone: Spot["zone"]) => ids.map((id): Spot => ({ id, zone, seat }));
  const worlds = $derived([
    ...spots(player.colonies, "placed"),
    ...spots(player.explored.toReversed(), "explored"),
  ]);
  // Large tiles first, so that they leave no gaps at the ends of rows.
  const developments = $derived(
    spots(
      player.developments.toSorted((a, b) => spacesOf(play.tile(b)) - spacesOf(play.tile(a))),
      "placed",
    ),
  );
  /** A slim mat has room for names, but not for pictures or empty places. */
  const label = $derived(size === "slim");
  const free = $derived(label ? 0 : Math.max(0, play.session.catalogue.world_limit - worlds.length));
  /** At half size, an empty second row is left out. */
  const spaces = $derived(
    (MOST_SPACES + 2) / (size === "half" && player.spaces <= MOST_SPACES / 2 + 1 ? 2 : 1),
  );
</script>

{#snippet world(at: number, { id, zone }: Spot)}
  {const held = $derived(player.goods.find((it) => it.world === id))}
  <Piece
    row={worlds}
    {label}
    {at}
    note={own && zone === "explored" ? noteOn(id, play.view) : undefined}
    remark={zone === "explored" ? say("is-explored") : held && say("has-good", { good: held.kind })}
  >
    {#if held}<GoodToken {seat} {held} />{/if}
  </Piece>
{/snippet}

<section
  class={[size, { own }]}
  style:--seat="var(--seat-{seat})"
  aria-label={name}
  data-anchor="seat:{seat}"
>
  <header>
    <h2>
      <SeatName session={play.session} {seat} />
      {#if waited}<Icon name="clock" size="1em" label={say("choosing")} />{/if}
    </h2>
    <Stats {seat} anchored={!inDialog} />
    <ScoreBadge
      {seat}
      {name}
      total={player.score.total}
      onclick={() => (play.topic = { about: "score", seat })}
    />
  </header>
  <div
    class="worlds"
    role="group"
    aria-label={say("worlds")}
    style:--count={worlds.length + free}
    {@attach arrowKeys}
  >
    {#each worlds as spot, at (spot.id)}
      {#if spot.zone === "placed"}{@render world(at, spot)}{/if}
    {/each}
    {#each { length: free }, at (at)}
      {const last = $derived(player.colonies.length + at === MOST_COLONIES)}
      <span class={["orbit", { last }]} title={last ? say("last-colony") : undefined}></span>
    {/each}
    {#each worlds as spot, at (spot.id)}
      {#if spot.zone === "explored"}{@render world(at, spot)}{/if}
    {/each}
  </div>
  <div class="spaces" role="group" aria-label={say("text-developments")} {@attach arrowKeys}>
    {#each developments as { id }, at (id)}<Piece row={developments} {at} {label} />{/each}
    {#each { length: label ? 0 : Math.max(0, spaces - player.spaces) }, at (at)}
      {const last = $derived(player.spaces + at >= MOST_SPACES)}
      <span class={["space", { last }]} title={last ? say("last-space") : undefined}></span>
    {/each}
  </div>
</section>

<style>
  section {
    container-type: inline-size;
    display: grid;
    flex: none;
    gap: 0.4rem;
    align-content: start;
    padding: 0.2rem 0.55rem 0.55rem;
    border: 1px solid color-mix(in srgb, var(--seat) var(--edge, 22%), var(--line));
    border-radius: 14px;
    background: linear-gradient(160deg, color-mix(in srgb, var(--seat) 17%, transparent), transparent 45%)
      rgb(13 19 40 / 0.8);
  }

  .own {
    --edge: 65%;
  }

  header {
    display: grid;
    grid-template: "name score" "stats score" / minmax(0, 1fr) auto;
    align-items: center;
  }

  h2 {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    font-size: 1.05rem;
  }

  .worlds,
  .spaces {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    grid-auto-rows: var(--high);
    gap: var(--between, 6px);
  }

  .worlds {
    --across: 5;
    --high: 6.7rem;
    row-gap: 9px;
  }

  .spaces {
    --across: 4;
    --high: 4.4rem;

    & > :global(.large) {
      grid-column: span 2;
    }
  }

  .orbit,
  .space {
    border: 1px dashed var(--line);
    border-radius: 8px;

    &.last {
      border-color: rgb(255 77 85 / 0.6);
      background: rgb(255 77 85 / 0.09);
    }
  }

  .orbit {
    place-self: start center;
    width: calc(100% - 6px);
    max-height: 100%;
    margin-top: 3px;
    border-radius: 50%;
    aspect-ratio: 1;
  }

  @container (width >= 600px) {
    header {
      grid-template: "name stats score" 2.7rem / auto minmax(0, 1fr) auto;
      gap: 1.5rem;
      font-size: 1.1rem;
    }

    .worlds {
      --across: var(--count);
      --high: clamp(6.4rem, 13.4dvh, 10rem);
    }

    .spaces {
      --across: 6;
      --high: clamp(3.8rem, 7.6dvh, 6rem);

      @media (width >= 1000px) and (height < 820px) {
        --across: 12;
      }
    }
  }

  .half,
  .slim {
    font-size: 0.86rem;
  }

  .half {
    --between: 4px;
    --token: 20px;

    & .worlds {
      --high: 4.9rem;
      row-gap: 4px;
    }

    & .spaces {
      --across: 6;
      --high: 3rem;
    }
  }

  .slim {
    --between: 2px;
    --token: 13px;
    --token-top: 22%;
    --token-left: 92%;
    gap: 0.2rem;

    & :is(.worlds, .spaces) {
      --across: 4;
      --high: 1.6rem;
      gap: var(--between);
    }

    & .spaces > :global(.large) {
      grid-column: auto;
    }
  }
</style>
