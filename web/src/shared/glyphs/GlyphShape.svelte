<!-- @component One glyph, centred on the origin. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { circle, star } from "../art/shapes";
  import { ICONS } from "../icons";
  import {
    GOOD_DETAILS,
    GOOD_SHAPES,
    isBadged,
    KEYWORD_MARKS,
    type Glyph,
    type Good,
    type Keyword,
    type PowerPhase,
    type World,
  } from "./glyph";

  let { glyph }: { glyph: Glyph } = $props();

  const HEXAGON = "M0-9.4l8.2 4.7v9.4L0 9.4l-8.2-4.7v-9.4z";
  // The spikes tell a military world from the others without its red.
  const SPIKED_RING = star(12, 11, 8.9) + circle(0, 0, 7.3);
  const GOODS = Object.keys(GOOD_SHAPES) as Good[];
  const PAPER = "#f4f6fc";
  const INK = "var(--ink)";
  const colourOf = (good?: Good | null) => (good ? `var(--good-${good})` : "#b4bdd6");
  const paperOf = (phase?: PowerPhase | null) => (phase ? `var(--phase-${phase})` : PAPER);
</script>

<!-- `sizes` are for one, two and three letters. -->
{#snippet label(text: string, sizes: number[], fill = INK)}
  {const size = $derived(sizes[text.length - 1] ?? sizes.at(-1) ?? 0)}
  {#if text}<text y={size * 0.345} font-size={size} {fill}>{text}</text>{/if}
{/snippet}

{#snippet goodShape(good: Good | null)}
  <path
    d={good ? GOOD_SHAPES[good] : "M0-8l7.3 3.7v8.6L0 8l-7.3-3.7v-8.6z"}
    fill={colourOf(good)}
    class="edged"
  />
  <path d={good ? GOOD_DETAILS[good] : "M-7-4.2L0-.7l7-3.5M0-.7V8"} class="detail" />
{/snippet}

{#snippet keywordShape(keyword: Keyword)}
  {const mark = $derived(KEYWORD_MARKS[keyword])}
  <path d={mark.d} fill={mark.colour} fill-rule="evenodd" class="edged" />
{/snippet}

<!-- Production is a solid disc, and windfall a white one in a halo, so they differ without their colour. -->
{#snippet world({ text, military, good, supply, keyword, phase, wild }: World)}
  {const windfall = $derived(supply === "windfall")}
  {const filled = $derived(supply === "production" || Boolean(good && text && !windfall))}
  {const radius = $derived(windfall ? 7.2 : 9.3)}
  {#if windfall}
    <circle r="11.6" fill={colourOf(good)} opacity=".35" />
    <circle r="10.3" fill={colourOf(good)} />
  {/if}
  {#if military}<circle r={radius * 1.17} fill={INK} />{/if}
  <circle r={radius} fill={filled ? colourOf(good) : paperOf(phase)} stroke={INK} stroke-width="1.3" />
  {#if wild}
    {#each GOODS as kind, at (kind)}
      <path
        d="M0 0v-8.6A8.6 8.6 0 0 1 8.6 0z"
        transform="rotate({at * 90}) scale({radius / 9.3})"
        fill={colourOf(kind)}
      />
    {/each}
  {/if}
  {#if military}
    <path d={SPIKED_RING} transform="scale({radius / 9.3})" fill="#f0242f" fill-rule="evenodd" />
  {/if}
  {#if text}
    {@render label(text, windfall ? [11.5] : [14, 11.5, 9], military && !filled ? "#b80d18" : INK)}
    {#if good || keyword}
      <g transform={supply ? "translate(7.8 7) scale(.46)" : "translate(13.2 3.5) scale(.66)"}>
        {#if good}{@render goodShape(good)}{:else if keyword}{@render keywordShape(keyword)}{/if}
      </g>
    {/if}
  {:else if good}
    <path
      d={GOOD_SHAPES[good]}
      transform="scale({windfall ? 0.5 : 0.62})"
      fill={supply ? INK : colourOf(good)}
      stroke={supply ? undefined : INK}
      stroke-width="1.6"
    />
  {:else if supply === "production"}
    <path d={ICONS.produce} transform="scale(.5) translate(-11.5 -13)" fill={INK} />
  {:else if keyword}
    <path d={KEYWORD_MARKS[keyword].d} transform="scale(.62)" fill={INK} fill-rule="evenodd" />
  {/if}
{/snippet}

{#if glyph.is === "world"}
  <g transform={isBadged(glyph) ? "translate(-4)" : undefined}>{@render world(glyph)}</g>
{:else if glyph.is === "development"}
  <path d="M0-10.2L10.2 0 0 10.2-10.2 0z" fill={paperOf(glyph.phase)} class="edged" />
  {@render label(glyph.text, [13.5, 11, 8])}
{:else if glyph.is === "vp" || glyph.is === "chips"}
  {#if glyph.is === "chips"}
    <path d={HEXAGON} transform="translate(3.2)" class="points" />
    <path d={HEXAGON} transform="translate(.6)" class="points" />
  {/if}
  <g transform={glyph.is === "chips" ? "translate(-2)" : undefined}>
    <path d={HEXAGON} class="points" />
    {@render label(glyph.text, [13, 11.5, 8], "#fff")}
  </g>
{:else if glyph.is === "card"}
  <rect x="-6.9" y="-9.3" width="13.8" height="18.6" rx="2" fill={PAPER} class="edged" />
  <!-- A named card's initials are wider than digits. -->
  {@render label(glyph.text, /^[A-Z]/.test(glyph.text) ? [11, 7.8, 5.5] : [13, 10.5, 7.5])}
{:else if glyph.is === "credit"}
  <path d="M-5-8h10l3.3 3.3v9.4L5 8H-5l-3.3-3.3v-9.4z" fill="#ffc861" class="edged" />
  <path d="M-4.4-6.5h8.8M-4.4 6.5h8.8" stroke="#a8701a" stroke-width=".8" />
  {@render label(glyph.text || "¢", [13, 11, 8])}
{:else if glyph.is === "colonist"}
  <path d="{circle(0, -5, 3.4)}M-5.5 8.5Q-5.5-.8 0-.8T5.5 8.5z" fill="#ffd9b8" class="edged" />
  <path d="M-1.4-5.2h2.8" stroke={INK} stroke-width="1.8" />
{:else if glyph.is === "scrap"}
  <rect x="-6.2" y="-8.6" width="12.4" height="17.2" rx="2" class="outline" />
  <path d="M-3-3.5l6 7M3-3.5l-6 7" stroke="var(--danger)" stroke-width="2.2" />
{:else if glyph.is === "good"}
  <g transform={glyph.barred ? "scale(.72)" : undefined}>{@render goodShape(glyph.good)}</g>
  {#if glyph.barred}<path d="M-6 6L6-6" stroke="var(--military)" stroke-width="2.2" />{/if}
{:else if glyph.is === "keyword"}
  {@render keywordShape(glyph.keyword)}
{:else if glyph.is === "icon"}
  <path d={ICONS[glyph.name]} transform="scale(.72) translate(-12 -12)" class="outline icon" />
{:else if glyph.is === "text"}
  {@render label(glyph.text, [glyph.small ? 10.5 : 14], PAPER)}
{:else if glyph.is === "here"}
  <path
    d="M0 8.5Q-5.5 1-5.5-3a5.5 5.5 0 0 1 11 0Q5.5 1 0 8.5zM-2.2-3a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0"
    fill={PAPER}
    fill-rule="evenodd"
  />
{:else}
  <path d="M-2-4l4.6 4L-2 4z" fill={PAPER} />
{/if}

<style>
  .edged {
    stroke: var(--ink);
    stroke-width: 2;
    paint-order: stroke;
  }

  .detail {
    fill: none;
    stroke: var(--ink);
    stroke-opacity: 0.6;
    stroke-width: 1.1;
  }

  .points {
    fill: #3b2a7a;
    stroke: var(--gold);
    stroke-width: 1.3;
  }

  .outline {
    fill: none;
    stroke: var(--text);
    stroke-width: 1.5;
  }

  .icon {
    stroke-width: 2.3;
  }
</style>
