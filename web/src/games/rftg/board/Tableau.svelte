<!-- @component A seat's cards, as large as its part of the table allows. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import { arrowKeys } from "../../../shared/looking";
  import Piece from "../Piece.svelte";
  import { goodOn, inTableau } from "../pieces";
  import { getPlay, type Spot } from "../play.svelte";
  import { FULL_TABLEAU, playerAt } from "../view";
  import { fit } from "./fit";
  import GoodToggle from "./GoodToggle.svelte";

  const GAP = 7;
  const FEWEST_PLACES = 6;
  const LARGEST = 170;
  const SMALLEST_ON_PHONE = 59;

  let { seat }: { seat: number } = $props();
  const play = getPlay();
  let width = $state(0);
  let height = $state(0);

  const player = $derived(playerAt(play.view, seat));
  const own = $derived(seat === play.session.seat);
  const row = $derived(
    [...player.tableau, ...(player.placing ? [player.placing] : [])].map((id): Spot => ({
      id,
      seat,
      key: own ? inTableau(id) : undefined,
      placed: true,
    })),
  );

  const grid = $derived.by(() => {
    if (play.phone.current) {
      const most = Math.max(1, Math.floor((width + GAP) / (SMALLEST_ON_PHONE + GAP)));
      const columns = row.length < most ? Math.max(1, most - 1) : most;
      return { columns, rows: Math.ceil(row.length / columns), card: (width + GAP) / columns - GAP };
    }
    // Sized for the longest tableau, so that all the cards shrink together, and seldom.
    // Cards beyond the twelfth crowd only their own tableau.
    const longest = Math.max(...play.view.players.map((it) => it.tableau.length + (it.placing ? 1 : 0)));
    const places = Math.max(FEWEST_PLACES, Math.min(longest, FULL_TABLEAU), row.length);
    return fit(places, width, height, GAP, LARGEST);
  });
  const vacant = $derived(Math.max(0, Math.min(FULL_TABLEAU, grid.columns * grid.rows) - row.length));

  const glanced = $derived(play.peek?.spot);
  const counted = $derived(
    glanced?.placed && glanced.seat === seat ? player.score.counted[glanced.id] : undefined,
  );
</script>

<div class={["room", { fitted: !play.phone.current }]} bind:clientWidth={width} bind:clientHeight={height}>
  <ul
    style:--card="{Math.max(0, grid.card)}px"
    style:--columns={grid.columns}
    style:gap="{GAP}px"
    aria-label={t("rftg-tableau")}
    {@attach arrowKeys}
  >
    {#each row as { id }, at (id)}
      {const good = $derived(player.goods.find(({ world }) => world === id))}
      {const offer = $derived(own ? play.offer(goodOn(id)) : undefined)}
      {const lifted = $derived(offer && offer.state !== "barred")}
      <li class={{ unpaid: id === player.placing }}>
        <Piece
          {row}
          {at}
          anchor="card:{seat}:{id}"
          good={lifted ? undefined : good?.kind}
          note={id === player.placing ? t("rftg-tag-placing") : undefined}
          fresh={play.recent[seat]?.placed.includes(id)}
          earns={counted?.[id]}
          standIn={lifted ? goodOn(id) : undefined}
        />
        <i data-anchor="good:{seat}:{id}"></i>
        {#if good && offer && lifted}<GoodToggle {good} {offer} />{/if}
      </li>
    {/each}
    {#each { length: vacant }, at (at)}<li class="vacant" aria-hidden="true"></li>{/each}
  </ul>
</div>

<style>
  .room {
    position: relative;
    flex: 1;
    min-height: 0;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(var(--columns), var(--card));
    justify-content: center;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .fitted ul {
    position: absolute;
    inset: 0 0 auto;
  }

  li {
    position: relative;
    aspect-ratio: 5 / 7;
  }

  /* Where a good lands. */
  i {
    position: absolute;
    top: 60%;
    left: 80%;
  }

  .unpaid {
    z-index: 1;
    rotate: -3deg;
  }

  .vacant {
    border: 1px dashed color-mix(in srgb, var(--seat) 16%, transparent);
    border-radius: 7% / 5%;
    background: rgb(255 255 255 / 0.015);
  }
</style>
