<!-- @component A card, at 5:7 across its parent. It is a picture: label its parent with `describeCard`. -->
<script lang="ts">
  import Scene from "../../../shared/art/scenes/Scene.svelte";
  import ClauseStrip from "./ClauseStrip.svelte";
  import Glyphs from "../../../shared/glyphs/Glyphs.svelte";
  import { spellCost } from "./spell";
  import { isMarked } from "./keywords";
  import GoodMark from "./GoodMark.svelte";
  import PowerRail from "./PowerRail.svelte";
  import type { Card } from "./types";

  interface Props {
    card: Card;
    /** A good lies on it. */
    good?: boolean;
    /** What a 6-cost development is worth now. */
    points?: number;
  }

  let { card, good = false, points }: Props = $props();

  const vp = $derived(card.scoring.length ? String(points ?? "?").replace("-", "−") : String(card.vp));
  const sitter = $derived({
    id: card.id,
    world: card.type === "world",
    military: card.defense !== null,
    good: card.good,
    alien: card.keywords.includes("alien"),
    grand: card.scoring.length > 0,
  });
  const keywords = $derived(card.keywords.filter(isMarked));
  const longestWord = $derived(Math.max(...card.name.split(" ").map((word) => word.length)));
</script>

<div class="card" aria-hidden="true">
  <div
    class={["face", card.type, { military: card.defense !== null, long: card.name.length > 22 }]}
    style:--good={card.good && `var(--good-${card.good})`}
    style:--letters={longestWord}
  >
    <Scene {sitter} />
    <div class="head">
      <div class="cost"><Glyphs glyphs={[spellCost(card)]} /></div>
      <div class="vp"><Glyphs glyphs={[{ is: "vp", text: vp }]} /></div>
    </div>
    <div class="name">{card.name}</div>
    <div class="body">
      <PowerRail {card} />
      <div class="marks">
        {#each keywords as keyword (keyword)}
          <div class="keyword"><Glyphs glyphs={[{ is: "keyword", keyword }]} /></div>
        {/each}
        {#if card.start_world !== null}<div class="start">{card.start_world}</div>{/if}
      </div>
    </div>
    {#if card.scoring.length}
      <ClauseStrip clauses={card.scoring} />
    {/if}
    {#if good && card.good}
      <div class="good"><GoodMark good={card.good} size="100%" /></div>
    {/if}
  </div>
</div>

<style>
  .card {
    container-type: inline-size;
    width: 100%;
    aspect-ratio: 5 / 7;
    user-select: none;
  }

  .face {
    --frame: var(--good, #8793ba);
    --band: color-mix(in srgb, var(--frame) 24%, #070b18);
    position: relative;
    display: grid;
    grid-template: "head name" 29cqw "body body" minmax(0, 1fr) "foot foot" auto / 47cqw minmax(0, 1fr);
    height: 140cqw;
    overflow: hidden;
    border-radius: 7cqw;
    background: var(--space);
    color: #fff;
    contain: strict;
  }

  .face::after {
    content: "";
    position: absolute;
    inset: 0;
    border: max(1px, 0.9cqw) solid color-mix(in srgb, var(--frame) 80%, #000);
    border-radius: inherit;
  }

  .military {
    --frame: #f0444d;
  }

  .development {
    --frame: #d5dcee;
    --band: #343c55;
  }

  .head,
  .name {
    position: relative;
    display: flex;
    align-items: center;
    border-bottom: 0.5cqw solid color-mix(in srgb, var(--frame) 55%, transparent);
    background: linear-gradient(var(--band), color-mix(in srgb, var(--band) 55%, rgb(0 0 0 / 0.7)));
  }

  .head {
    grid-area: head;
    padding: 1cqw 0 0 1.5cqw;
  }

  .cost {
    --glyph: 23.5cqw;
    display: flex;
    flex: none;
    justify-content: center;
    width: 27.5cqw;
  }

  .vp {
    --glyph: 18cqw;
    flex: none;
    margin-left: 0.4cqw;
  }

  .name {
    grid-area: name;
    padding: 1cqw 3cqw 0 1.5cqw;
    font-size: min(10.5cqw, 108cqw / var(--letters));
    font-weight: 600;
    font-stretch: 70%;
    line-height: 0.98;
    text-align: left;
  }

  .long .name {
    font-size: 8.9cqw;
  }

  .body {
    position: relative;
    display: flex;
    grid-area: body;
  }

  .marks {
    --glyph: 12cqw;
    position: absolute;
    top: 2.5cqw;
    right: 3cqw;
    display: flex;
  }

  .keyword,
  .start {
    display: grid;
    place-content: center;
    width: 15cqw;
    height: 15cqw;
    border-radius: 3.5cqw;
    background: rgb(6 9 22 / 0.8);
  }

  .start {
    width: 12cqw;
    height: 12cqw;
    border: 0.6cqw solid;
    color: var(--text-muted);
    font-size: 9cqw;
    font-weight: 600;
  }

  .good {
    position: absolute;
    right: 4cqw;
    bottom: 4cqw;
    z-index: 1;
    display: flex;
    width: 27cqw;
    height: 37cqw;
    padding: 2.5cqw;
    border: max(1px, 1.3cqw) solid #fff;
    border-radius: 4cqw;
    background: radial-gradient(color-mix(in srgb, var(--good) 30%, #000) 35%, var(--good));
    box-shadow: 0 0 7cqw 1cqw var(--good);
    rotate: 7deg;
  }

  @container (width >= 200px) {
    .face {
      grid-template-rows: 24cqw minmax(0, 1fr) auto;
      grid-template-columns: 40cqw minmax(0, 1fr);
    }

    .cost {
      --glyph: 19cqw;
      width: 23cqw;
    }

    .vp {
      --glyph: 14cqw;
    }

    .name,
    .long .name {
      font-size: 8cqw;
      font-stretch: 85%;
      line-height: 1.05;
    }
  }

  /* Too narrow for a name beside the cost. */
  @container (width < 96px) {
    .face {
      grid-template: "head" 36cqw "body" minmax(0, 1fr) "name" auto / minmax(0, 1fr);
    }

    .head {
      border: 0;
      background: linear-gradient(var(--band), transparent);
    }

    .cost {
      --glyph: 31cqw;
      width: 36cqw;
    }

    .vp {
      --glyph: 25cqw;
    }

    .name,
    .long .name {
      justify-content: center;
      height: 31cqw;
      padding: 0 4cqw 1.5cqw;
      border: 0;
      font-size: 14.5cqw;
      font-weight: 500;
      font-stretch: 68%;
      line-height: 0.95;
      text-align: center;
    }

    .long .name {
      font-size: 13.5cqw;
      font-stretch: 62%;
    }

    .marks {
      --glyph: 19cqw;
      top: -28cqw;
    }

    .keyword,
    .start {
      width: 22cqw;
      height: 22cqw;
      font-size: 16cqw;
    }

    .good {
      top: 4cqw;
      width: 33cqw;
      height: 44cqw;
    }
  }
</style>
