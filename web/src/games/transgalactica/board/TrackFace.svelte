<!-- @component A track's spaces with their rewards. Away from a table, it is drawn as printed. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Token from "../cards/Token.svelte";
  import { signed } from "../remarks";
  import Glyphs from "../signs/Glyphs.svelte";
  import Mark from "../signs/Mark.svelte";
  import { SIGNS } from "../signs/signs";
  import { spellEffects } from "../signs/spell";
  import type { GalaxyView, Track } from "../view";
  import { say } from "../words";

  interface Props {
    track: Track;
    /** The viewer's level, what cards add to it, and the steps that are being chosen. */
    own?: number;
    bonus?: number;
    climb?: number;
    militaryVp?: number;
    stacks?: GalaxyView["stacks"];
    fleetAt?: (level: number) => string | undefined;
    children?: Snippet;
  }

  let { track, own = 0, bonus = 0, climb = 0, militaryVp = 0, stacks, fleetAt, children }: Props = $props();
  const { id, spaces } = $derived(track);
</script>

<span class="track" style:--tint={SIGNS[id].colour} style:--spaces={spaces.length + 1}>
  <span class="space start">
    <span class="emblem">
      <Mark sign={id} />
      {#if bonus}<b>{signed(bonus)}</b>{/if}
      {#if id === "military" && militaryVp}
        <Glyphs glyphs={[{ sign: "vp", inside: signed(militaryVp) }]} />
      {/if}
    </span>
    <span class="name">{say(`action-${id}`)}</span>
  </span>
  {#each spaces as { level, needs_technology, holds, tokens, reward, income } (level)}
    {const stack = $derived(stacks?.[`${id}:${level}`] ?? [])}
    <span class={["space", { reached: level <= own, next: level > own && level <= own + climb }]}>
      <span class="top">
        <b>{level}</b>
        {#if needs_technology}<Glyphs
            glyphs={[{ sign: "technology", after: String(needs_technology) }]}
          />{/if}
      </span>
      <span class="gifts">
        {#if stack[0]}
          <span class="stack">
            <Token ref="token:{stack[0]}" />
            {#if stack.length > 1}<i>{stack.length}</i>{/if}
          </span>
        {:else if tokens}
          {#if !stacks}<span class={["pile", tokens.kind]}>{tokens.count}</span>{/if}
          <Glyphs glyphs={spellEffects(tokens.when_empty)} />
        {/if}
        {#if holds === "development_marker" && level > own}
          <Mark sign="marker" />
        {:else if holds && level > own && fleetAt?.(level)}
          <span class="stack"><Token ref="fleet:{fleetAt(level)}" /></span>
        {:else if holds && !stacks}
          <Mark sign="ship" />
        {/if}
        {#if reward.length}<Glyphs glyphs={spellEffects(reward)} />{/if}
        {#if income.length}<span class="income"><Glyphs glyphs={spellEffects(income)} /></span>{/if}
      </span>
    </span>
  {/each}
  {@render children?.()}
</span>

<style>
  .track {
    position: relative;
    display: grid;
    grid-template-columns: repeat(var(--spaces), minmax(0, 1fr));
    min-height: var(--track, 50px);
    border: 1px solid color-mix(in srgb, var(--tint) 40%, var(--surface));
    border-radius: inherit;
    background: var(--surface);
    font-size: 12px;
  }

  .space {
    position: relative;
    display: grid;
    place-content: center;
    padding: 6px 0 8px;
    border-left: 1px solid var(--line);
    transition: background-color var(--slow);
  }

  .reached,
  .start {
    background: color-mix(in srgb, var(--tint) 17%, transparent);
  }

  .next {
    background: rgb(255 209 102 / 0.25);
    box-shadow: inset 0 0 0 2px var(--gold);
  }

  .start {
    justify-items: center;
    padding-top: 0;
    border: 0;
    border-radius: 6px 0 0 6px;
  }

  .emblem,
  .gifts,
  .top {
    display: flex;
    align-items: center;
    justify-content: center;
  }

  .emblem {
    --sign: 1.5em;
  }

  .name {
    color: var(--tint);
    font-weight: 600;
    font-stretch: 62%;
    white-space: nowrap;
  }

  .top {
    --sign: 0.9em;
    position: absolute;
    inset: 1px 2px auto 3px;
    justify-content: space-between;
    color: var(--text-muted);
    font-size: 11px;
    line-height: 1;
  }

  .gifts {
    gap: 1px;
    margin-top: 3px;
  }

  .stack {
    position: relative;
    font-size: 11px;
  }

  i {
    position: absolute;
    right: -3px;
    bottom: -3px;
    padding: 0 2px;
    border-radius: 4px;
    background: var(--text);
    color: var(--ink);
    font-size: 9px;
    font-style: normal;
    font-weight: 700;
  }

  .income {
    display: flex;
    padding: 1px;
    border-bottom: 2px solid var(--success);
    border-radius: 3px;
    background: rgb(111 227 165 / 0.16);
  }

  .pile {
    padding: 0 0.4em;
    border: 1px solid;
    border-radius: 1em;

    &.advanced {
      border-radius: 2px;
      color: var(--gold);
    }
  }

  @media (width < 600px) {
    .name {
      display: none;
    }

    .gifts {
      flex-wrap: wrap;
    }
  }
</style>
