<!-- @component Any piece, by its ref. A part of a board is shown by its sign. -->
<script lang="ts">
  import SeatMark from "../../../shared/SeatMark.svelte";
  import type { Spot } from "../play.svelte";
  import { holdersOf } from "../remarks";
  import Figure from "../signs/Figure.svelte";
  import Glyphs from "../signs/Glyphs.svelte";
  import Mark from "../signs/Mark.svelte";
  import { MISSION_TYPES, type Sign } from "../signs/signs";
  import { ARROW, either, spellAmounts, spellEffects, spellLine, spellPower } from "../signs/spell";
  import { split, type TrackId } from "../view";
  import { ui } from "../words";
  import { MISSION_HUES, MISSION_SUBJECTS, subjectOf } from "./art";
  import Card from "./Card.svelte";
  import Needs from "./Needs.svelte";
  import { getShelf } from "./shelf";
  import Token from "./Token.svelte";
  import World from "./World.svelte";

  const TECHNOLOGY_HUES = [190, 212, 240];
  const BOARD_SIGNS: Record<string, Sign> = {
    outposts: "outpost",
    rounds: "clock",
    priority: "captain",
    map: "planet",
  };

  let { spot }: { spot: Spot } = $props();
  const shelf = getShelf();
  const { box } = shelf;

  const ref = $derived(spot.ref);
  const [sort, id] = $derived(split(ref));
  const name = $derived(shelf.help(ref).name);
  const motif = $derived(subjectOf(ref));
  const view = $derived(shelf.view);
  const me = $derived(view?.me);

  function gateOf(track: TrackId, rows: string[][] = [], obstacle?: { reason: string } | null) {
    const row = rows.findIndex((it) => it.includes(id));
    const need = box.track(track).card_slots[row]?.[rows[row]?.indexOf(id) ?? -1];
    if (need === undefined) return undefined;
    return {
      glyphs: [{ sign: track === "politics" ? track : undefined, after: String(need) }],
      open: Boolean(me) && obstacle?.reason !== "level",
    };
  }
</script>

{#if sort === "technology"}
  {const { level, powers } = $derived(box.technology(id))}
  <Card
    {name}
    {motif}
    hue={TECHNOLOGY_HUES[level - 1] ?? 0}
    gate={gateOf("technology", view?.technologies, me?.quotes.technologies[id])}
  >
    <Glyphs glyphs={powers.flatMap((it) => spellPower(it, shelf.hues))} />
    <span class="holders">
      {#each view ? holdersOf(view, id) : [] as seat (seat)}<SeatMark {seat} size="0.95em" />{/each}
    </span>
  </Card>
{:else if sort === "mission"}
  {const { types, requires, cost, effects } = $derived(box.mission(id))}
  {const [type = "cultural"] = $derived(types)}
  <Card
    {name}
    motif={MISSION_SUBJECTS[type]}
    hue={MISSION_HUES[type]}
    gate={gateOf("politics", view?.missions, me?.quotes.missions[id]?.taking)}
  >
    {#snippet corner()}
      <span class="types"><Glyphs glyphs={types.map((it) => ({ sign: MISSION_TYPES[it].sign }))} /></span>
    {/snippet}
    <Needs {requires} progress={me?.quotes.missions[id]?.progress} />
    <Glyphs glyphs={[...spellAmounts(cost), ARROW, ...spellEffects(effects)]} />
  </Card>
{:else if sort === "decree"}
  <Card {name} {motif} hue={32}>
    <Needs requires={box.decree(id).requires} progress={me?.quotes.decrees[id]?.progress} />
  </Card>
{:else if sort === "office"}
  <Card {name} {motif} hue={46}>
    {#snippet corner()}
      {#each ["gold", "silver"] as metal, at (metal)}
        {const seat = $derived(view?.senate[id]?.seats[at])}
        <span class={["seat", metal]}>
          {#if seat !== undefined}<Figure kind="crew" {seat} />{/if}
        </span>
      {/each}
    {/snippet}
    <Glyphs glyphs={spellEffects(box.office(id).effects)} />
  </Card>
{:else if sort === "goal"}
  {const { lines, combine } = $derived(box.goal(id))}
  {const rows = $derived(lines.map((it) => spellLine(it, shelf.hues)))}
  {const worth = $derived(me?.goals[id])}
  <Card {name} {motif} hue={160}>
    {#snippet corner()}
      {#if worth}<b class="worth">{ui("vp", { vp: worth.vp + worth.bonus })}</b>{/if}
    {/snippet}
    <Glyphs glyphs={combine === "best" ? either(rows) : rows.flat()} />
  </Card>
{:else if sort === "ability"}
  <Card {name} {motif} hue={318}>
    <Glyphs glyphs={box.ability(id).powers.flatMap((it) => spellPower(it, shelf.hues))} />
  </Card>
{:else if sort === "wealth"}
  <Card {motif} hue={40}><Glyphs glyphs={spellEffects(box.wealth(id).effects)} /></Card>
{:else if sort === "planet"}
  <World {id} />
{:else if ["token", "mining", "fleet", "pirate"].includes(sort)}
  <Token {ref} />
{:else}
  <span class="emblem"><Mark sign={BOARD_SIGNS[id] ?? (id as Sign)} /></span>
{/if}

<style>
  .holders {
    position: absolute;
    bottom: -0.45em;
    display: flex;
    gap: 1px;
    padding: 0.1em 0.25em;
    border-radius: 1em;
    background: var(--space);

    &:empty {
      display: none;
    }
  }

  .types {
    --sign: 1.05em;
    --wrap: nowrap;
    display: flex;
    margin-right: 0.3em;
  }

  .seat {
    --sign: 1.1em;
    display: grid;
    flex: none;
    place-content: center;
    width: 1.2em;
    margin-left: -0.15em;
    height: 1.6em;
    border: 0.14em solid #cfd6e6;
    border-radius: 0.7em 0.7em 0.15em 0.15em;
    background: var(--space);
  }

  .gold {
    border-color: var(--gold);
  }

  .worth {
    color: var(--gold);
    font-stretch: 75%;
    white-space: nowrap;
  }

  .emblem {
    --sign: 3em;
    padding: 0.7em;
    border-radius: 50%;
    background: var(--surface-raised);
  }
</style>
