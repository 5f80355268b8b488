<!-- @component A tile on the table: picked if it is on offer, and otherwise opened large. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Glyph } from "../../../shared/glyphs/glyph";
  import Glyphs from "../../../shared/glyphs/Glyphs.svelte";
  import { looking } from "../../../shared/looking";
  import Tick from "../../../shared/Tick.svelte";
  import Pictured from "../../../shared/Pictured.svelte";
  import { getPlay, type Spot } from "../play.svelte";
  import { pieceOf, say } from "../telling";
  import { entry, playerAt } from "../view";
  import { vp } from "./spell";
  import TileFace from "./TileFace.svelte";
  import TileLabel from "./TileLabel.svelte";

  interface Props {
    row: Spot[];
    at: number;
    /** Shown when the prompt has no tag for this tile. */
    note?: Glyph[];
    /** For a screen reader, what the note and the children show. */
    remark?: string;
    faded?: boolean;
    /** Only its cost and its name. */
    label?: boolean;
    children?: Snippet;
  }

  let { row, at, note, remark, faded = false, label = false, children }: Props = $props();
  const play = getPlay();
  const uid = $props.id();

  const spot = $derived(row[at] as Spot);
  const { id, zone, seat } = $derived(spot);
  const tile = $derived(play.tile(id));
  const help = $derived(play.help(id));
  const key = $derived(play.keyAt(spot));
  const offer = $derived(play.offer(key));
  const pickable = $derived(play.canPick(key));
  const chosen = $derived(offer?.state === "chosen");
  const explored = $derived(zone !== "placed" && tile.type === "world");
  const used = $derived(seat === undefined ? [] : playerAt(play.view, seat).used);
  const spent = $derived(tile.powers.flatMap((_, n) => (used.includes(`${id}:${n}`) ? [n] : [])));
  /** What it earns for the "?" tile under the pointer. */
  const earns = $derived.by(() => {
    const peeked = play.peek?.spot;
    return peeked && peeked.seat === seat && zone === "placed"
      ? entry(play.bonusOf(peeked)?.earners, id)
      : undefined;
  });
  const lit = $derived(earns !== undefined || play.lit.includes(pieceOf(seat, id)));
  const tag = $derived(earns === undefined ? (offer?.tag ?? note) : [vp(`+${earns}`)]);
  const about = $derived([
    remark,
    play.why(spot),
    help.kind,
    ...tile.powers.map(({ action }, n) => `${say(`sort-${action}`)}: ${help.powers[n]}`),
    ...help.score,
    ...help.notes,
    help.stand_in && say("stand-in", { how: tile.stand_in }),
  ]);
</script>

<div class={["piece", tile.size]} data-anchor="{seat ?? zone}:{id}" data-card>
  <button
    class={["bare face", { choosable: offer?.state === "open", chosen, lit }]}
    data-offer={offer?.state}
    aria-describedby={uid}
    aria-pressed={pickable ? chosen : undefined}
    aria-keyshortcuts="I"
    tabindex={pickable || at === 0 ? 0 : -1}
    onclick={(event) => (pickable ? play.click(key, event) : play.read(row, at))}
    {@attach looking({
      peek: (beside) => (play.peek = beside && { spot, beside }),
      open: () => play.read(row, at),
    })}
  >
    <Pictured label={help.name}>
      <span class={["paint", { faded, dimmed: offer?.state === "barred" && !lit }]}>
        {#if label}<TileLabel {tile} name={help.name} {explored} />{:else}<TileFace
            {tile}
            {spent}
            {explored}
            points={play.bonusOf(spot)?.vp}
          />{/if}
      </span>
    </Pictured>
  </button>
  <span id={uid} hidden>{about.filter(Boolean).join(" ")}</span>
  {#if chosen}<Tick />{/if}
  {#if tag?.length}<span class="tag"><Glyphs glyphs={tag} /></span>{/if}
  {@render children?.()}
</div>

<style>
  .piece {
    position: relative;
    min-width: 0;
    min-height: 0;
  }

  .face,
  .paint {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: 8px;
  }

  .face {
    transition: box-shadow var(--quick);
    user-select: none;
    scroll-margin: 1rem;
    -webkit-touch-callout: none;

    &.face.lit {
      box-shadow:
        0 0 0 2px #fff,
        0 0 16px 3px rgb(255 255 255 / 0.6);
    }
  }

  .faded {
    opacity: 0.4;
  }

  .tag {
    --glyph: 16px;
    position: absolute;
    top: -8px;
    left: 50%;
    padding: 0 3px;
    border: 1px solid var(--line-strong);
    border-radius: 7px;
    background: var(--ink);
    box-shadow: 0 1px 5px #000;
    translate: -50%;
    pointer-events: none;

    & :global(svg) {
      max-width: none;
    }
  }
</style>
