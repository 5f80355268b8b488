<!-- @component A player's control panel. -->
<script lang="ts">
  import { arrowKeys } from "../../../shared/looking";
  import Track from "../board/Track.svelte";
  import { getPlay } from "../play.svelte";
  import Glyphs from "../signs/Glyphs.svelte";
  import { spellAmounts, spellEffects } from "../signs/spell";
  import Thing from "../Thing.svelte";
  import { playerAt, type Earnings } from "../view";
  import { ui } from "../words";
  import Hold from "./Hold.svelte";
  import Holdings from "./Holdings.svelte";
  import { crewSlots, incomeSlots, miningSlots, outpostSlots } from "./slots";
  import Slots from "./Slots.svelte";
  import Tokens from "./Tokens.svelte";

  /** `apart` from the board, in a dialog. */
  let { seat, apart = false }: { seat: number; apart?: boolean } = $props();
  const play = getPlay();
  const { box } = play;

  const player = $derived(playerAt(play.view, seat));
  const mine = $derived(seat === play.session.seat);
  const last = $derived(play.view.round === play.view.options.rounds && play.view.stage !== "draft");

  const addedUp = ({ total, others }: Earnings) => [
    ...spellAmounts(total),
    ...others.flatMap(({ effects }) => [{ after: "·" }, ...spellEffects(effects)]),
  ];
</script>

<section
  style:--seat="var(--seat-{seat})"
  aria-label={ui("panel-of", { name: play.nameOf(seat) })}
  {@attach arrowKeys}
>
  <div class="row first">
    {#if apart || !mine || !play.narrow.current}<Hold {seat} />{/if}
    <Thing spot={{ ref: "phase:income", seat, key: mine ? undefined : null }}>
      <span class="income">
        <small>{ui(last ? "income-over" : "income-next", { doubled: player.double_income })}</small>
        {#if !last}<Glyphs
            glyphs={player.income.lines.length ? addedUp(player.income) : [{ after: "0" }]}
          />{/if}
      </span>
    </Thing>
    <Tokens {seat} />
  </div>
  <Holdings {seat} technologies={apart} />
  <div class="row wide">
    <Track id="trade" {seat} />
    <Slots ref="board:outposts" {seat} slots={outpostSlots(box, player)} />
  </div>
  <div class="row wide">
    <Slots
      ref="board:crew"
      {seat}
      slots={crewSlots(box, player, play.view)}
      total={[{ after: ui("pods", { count: player.workers.pods }) }]}
    />
    <Slots ref="board:mining" {seat} slots={miningSlots(box, player)} total={addedUp(player.mines)} />
    <Slots ref="board:income" {seat} slots={incomeSlots(box, player)} />
  </div>
</section>

<style>
  section {
    --track: 48px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 6px;
    border: 1px solid color-mix(in srgb, var(--seat) 55%, var(--surface));
    border-radius: 12px;
    background: color-mix(in srgb, var(--seat) 6%, var(--surface));
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .wide > :global(*) {
    flex: 1 1 14rem;
  }

  .income {
    --align: start;
    display: grid;
    gap: 1px;
    align-content: center;
    min-height: var(--target);
    padding: 2px 0.6rem;
    border-bottom: 2px solid var(--success);
    border-radius: inherit;
    background: rgb(111 227 165 / 0.13);
    font-size: 16px;
  }

  small {
    color: var(--text-muted);
    font-size: 12px;
  }
</style>
