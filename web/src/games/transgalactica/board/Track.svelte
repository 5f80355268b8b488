<!-- @component A track with its rewards, token stacks and markers. With a `seat`, it is that player's own. -->
<script lang="ts">
  import SeatMark from "../../../shared/SeatMark.svelte";
  import Token from "../cards/Token.svelte";
  import { getPlay } from "../play.svelte";
  import { signed } from "../remarks";
  import Glyphs from "../signs/Glyphs.svelte";
  import Mark from "../signs/Mark.svelte";
  import { SIGNS } from "../signs/signs";
  import { spellEffects } from "../signs/spell";
  import Thing from "../Thing.svelte";
  import { playerAt, type TrackId } from "../view";
  import { say } from "../words";

  let { id, seat }: { id: TrackId; seat?: number } = $props();
  const play = getPlay();

  const { spaces } = $derived(play.box.track(id));
  const mine = $derived(seat === undefined || seat === play.session.seat);
  const viewer = $derived(play.view.players[seat ?? play.session.seat ?? -1]);
  const own = $derived(viewer?.levels[id] ?? 0);
  const bonus = $derived((viewer?.reach[id] ?? 0) - own);
  const climb = $derived(mine && play.decision?.climb?.track === id ? play.decision.climb.steps : 0);

  const markers = $derived.by(() => {
    const all = (seat === undefined ? play.seats : [seat]).map((it) => ({
      seat: it,
      level: playerAt(play.view, it).levels[id] ?? 0,
    }));
    return all.map((marker) => {
      const sharing = all.filter(({ level }) => level === marker.level);
      const aside = sharing.indexOf(marker) - (sharing.length - 1) / 2;
      const space = 100 / (spaces.length + 1);
      const gap = `clamp(8px, ${space / sharing.length}%, 15px)`;
      return { ...marker, left: `calc(${(marker.level + 0.5) * space}% + ${aside} * ${gap})` };
    });
  });

  const fleetAt = (level: number) =>
    viewer?.fleet[spaces.slice(0, level - 1).filter(({ holds }) => holds === "fleet_token").length];
</script>

<Thing spot={{ ref: `track:${id}`, key: mine ? undefined : null, seat }} stop>
  <span class="track" style:--tint={SIGNS[id].colour} style:--spaces={spaces.length + 1}>
    <span class="space start">
      <span class="emblem">
        <Mark sign={id} />
        {#if bonus}<b>{signed(bonus)}</b>{/if}
        {#if id === "military" && viewer?.military_vp}
          <Glyphs glyphs={[{ sign: "vp", inside: signed(viewer.military_vp) }]} />
        {/if}
      </span>
      <span class="name">{say(`action-${id}`)}</span>
    </span>
    {#each spaces as { level, needs_technology, holds, tokens, reward, income } (level)}
      {const stack = $derived(play.view.stacks[`${id}:${level}`] ?? [])}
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
            <Glyphs glyphs={spellEffects(tokens.when_empty)} />
          {/if}
          {#if holds === "development_marker" && level > own}
            <Mark sign="marker" />
          {:else if holds && level > own && fleetAt(level)}
            <span class="stack"><Token ref="fleet:{fleetAt(level)}" /></span>
          {/if}
          {#if reward.length}<Glyphs glyphs={spellEffects(reward)} />{/if}
          {#if income.length}<span class="income"><Glyphs glyphs={spellEffects(income)} /></span>{/if}
        </span>
      </span>
    {/each}
    {#each markers as marker (marker.seat)}
      <span class="marker" style:left={marker.left} data-marker="{id}:{marker.seat}:{marker.level}">
        <SeatMark seat={marker.seat} size="100%" />
      </span>
    {/each}
  </span>
</Thing>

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

  .marker {
    position: absolute;
    bottom: -4px;
    display: grid;
    width: 15px;
    height: 15px;
    filter: drop-shadow(0 0 1px #000) drop-shadow(0 0 1px #000);
    transition: left var(--slow);
    translate: -50%;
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
