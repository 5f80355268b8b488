<!-- @component A tile, as large as its parent: a round world or a square development. Small, it sheds detail. -->
<script lang="ts">
  import Scene from "../../../shared/art/scenes/Scene.svelte";
  import Glyphs from "../../../shared/glyphs/Glyphs.svelte";
  import { language } from "../../../shared/i18n.svelte";
  import StandInMark from "../../../shared/StandInMark.svelte";
  import { GOODS, type Tile } from "../view";
  import PowerChip from "./PowerChip.svelte";
  import { COLONIST, spellCost, vp } from "./spell";

  interface Props {
    tile: Tile;
    /** An explored world lies with its gray side up. */
    explored?: boolean;
    /** What a "?" tile is worth now. */
    points?: number;
    /** The places of the powers that have been used in this action. */
    spent?: readonly number[];
  }

  let { tile, explored = false, points, spent = [] }: Props = $props();

  const world = $derived(tile.type !== "development");
  const good = $derived(GOODS.find((kind) => kind === tile.kind) ?? null);
  const name = $derived(language.current === "pl" ? tile.name_pl : tile.name);
  const long = $derived(name.length > 24 || /\S{12}/.test(name));
  const crowded = $derived(tile.powers.length + tile.score.length > 2);
  const sitter = $derived({
    id: tile.id,
    world,
    military: tile.military,
    good,
    alien: tile.keywords.includes("alien"),
    grand: !world && tile.score.length > 0,
  });
  const frame = $derived(world ? "12 34 88 88" : sitter.grand ? "0 22 100 90" : "0 38 100 90");
</script>

<div
  class={["tile", { world, explored, military: tile.military }, tile.size, tile.goods]}
  style:--kind={good && `var(--good-${good})`}
  aria-hidden="true"
>
  <div class={["inside", { crowded }]}>
    <div class="art"><Scene {sitter} {frame} /></div>
    <div class="corner cost">
      <Glyphs glyphs={[spellCost(tile)]} />
      {#if world}<span class="small">
          <Glyphs glyphs={Array.from({ length: tile.colonists }, () => COLONIST)} />
        </span>{/if}
    </div>
    <div class="corner points">
      <Glyphs glyphs={[vp(points ?? (tile.score.length ? "?" : tile.vp))]} />
      {#each tile.keywords as keyword (keyword)}
        <span class="small"><Glyphs glyphs={[{ is: "keyword", keyword }]} /></span>
      {/each}
    </div>
    <div class="powers">
      {#each tile.powers as power, at (at)}<PowerChip of={power} spent={spent.includes(at)} />{/each}
      {#each tile.score as line, at (at)}<PowerChip of={line} />{/each}
    </div>
    <div class={["name", { long }]}><span>{name}</span></div>
    {#if tile.stand_in !== "no"}
      <span class="stand-in"><StandInMark partly={tile.stand_in === "partly"} size="100%" /></span>
    {/if}
  </div>
</div>

<style>
  .tile {
    container-type: size;
    contain: layout size style;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    color: var(--text);
  }

  .inside {
    --badge: clamp(15px, min(25cqw, 30cqh), 42px);
    --glyph: clamp(12px, min(17cqw, 20cqh), 24px);
    position: relative;
    display: flex;
    flex-direction: column;
    justify-content: end;
    height: 100%;
    border-radius: inherit;
  }

  .crowded {
    --glyph: clamp(11px, min(13.5cqw, 17cqh), 22px);
  }

  .art {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border: 1px solid #66749f;
    border-radius: inherit;
  }

  .large .art {
    border-color: #c9a44e;
  }

  .world .art {
    inset: 2px auto auto 50%;
    width: calc(min(100cqw, 100cqh) - 4px);
    border: 2px solid var(--kind, #97a2c2);
    border-radius: 50%;
    translate: -50%;
    aspect-ratio: 1;
  }

  .windfall .art {
    border-color: #f4f6fc;
    box-shadow: 0 0 5px 2px var(--kind, #fff);
  }

  .military .art {
    border-color: var(--military);
  }

  .explored .art {
    border-style: dashed;

    & :global(svg) {
      filter: grayscale(1) brightness(0.85);
    }
  }

  .corner {
    --glyph: var(--badge);
    position: absolute;
    z-index: 1;
    top: 2px;
    display: grid;
    justify-items: center;
  }

  .cost {
    left: 2px;
  }

  .points {
    --glyph: calc(var(--badge) * 0.9);
    right: 2px;
  }

  .small {
    --glyph: calc(var(--badge) * 0.58);
    margin-top: 2px;
  }

  .stand-in {
    position: absolute;
    top: calc(var(--badge) * 0.25);
    right: calc(var(--badge) * 0.83 + 4px);
    display: flex;
    width: calc(var(--badge) * 0.5);
    height: calc(var(--badge) * 0.5);
  }

  .world .stand-in {
    top: -1px;
  }

  .powers {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 1px 2px;
    align-content: end;
    max-height: 62cqh;
    padding: 0 2px 1px;
    overflow: hidden;
  }

  .world .powers {
    justify-content: center;
    padding-inline: 0;
  }

  .name {
    position: relative;
    display: grid;
    flex: none;
    align-items: center;
    margin: 0 1px 1px;
    padding: 2px;
    border-radius: 0 0 7px 7px;
    background: rgb(11 16 36 / 0.92);
    font-size: clamp(10px, min(12.5cqw, 17cqh), 18px);
    font-weight: 600;
    font-stretch: 76%;
    line-height: 1.04;
    text-align: center;

    &.long {
      font-stretch: 62%;
    }

    & span {
      display: -webkit-box;
      overflow: hidden;
      overflow-wrap: anywhere;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 3;
      line-clamp: 3;
    }
  }

  .world .name {
    min-height: calc(2.08em + 4px);
    margin: 0;
    border-radius: 7px;
    background: color-mix(in srgb, var(--kind, #97a2c2) 22%, #0b1024);
  }

  .explored .name {
    background: #262b38;
  }

  @container (width < 78px) {
    .name {
      padding-inline: 1px;
      font-stretch: 64%;

      &.long {
        font-stretch: 52%;
      }
    }
  }

  @container (width < 66px) or (height < 58px) {
    .powers,
    .small {
      display: none;
    }
  }

  @container (width < 46px) or (height < 42px) {
    .name,
    .stand-in,
    .points {
      display: none;
    }

    .cost {
      top: -1px;
      left: -1px;
    }
  }
</style>
