<!-- @component The row of action tiles. One that has been selected is pulled down, as on the table. -->
<script lang="ts">
  import Glyphs from "../../../shared/glyphs/Glyphs.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import { arrowKeys, looking } from "../../../shared/looking";
  import SeatMark from "../../../shared/SeatMark.svelte";
  import Tick from "../../../shared/Tick.svelte";
  import Pictured from "../../../shared/Pictured.svelte";
  import { keyOf } from "../decisions/decision";
  import { getPlay } from "../play.svelte";
  import { say } from "../telling";
  import { ACTION_FACES, credit } from "../tiles/spell";

  const play = getPlay();
  const credits = $derived(play.view.produce_credits);
</script>

<div class="actions" role="group" aria-label={say("actions")} {@attach arrowKeys}>
  {#each play.view.actions as action (action)}
    {const key = keyOf("action", action)}
    {const { icon, colour, bonus } = ACTION_FACES[action]}
    {const offer = $derived(play.offer(key))}
    {const by = $derived(play.view.track.find(({ selected }) => selected === action)?.seat)}
    {const name = $derived(say(`action-${action}-short`))}
    {const current = $derived(play.view.action === action)}
    {const open = () => (play.topic = { about: "action", action })}
    {const taken = $derived(by === undefined ? "" : say("selected-by", { name: play.session.nameOf(by) }))}
    <div class={["slot", { taken, current }]} style:--colour={colour} data-anchor={key}>
      <button
        class={["bare", { choosable: offer?.state === "open", chosen: offer?.state === "chosen" }]}
        data-offer={offer?.state}
        aria-pressed={play.canPick(key) ? offer?.state === "chosen" : undefined}
        aria-current={current}
        title="{taken} {say(`action-${action}-help`, { credits })}"
        onclick={(event) => (play.canPick(key) ? play.click(key, event) : open())}
        {@attach looking({ open })}
      >
        <Pictured label={say(`action-${action}`)}>
          <span class="head"><Icon name={icon} size="1.25em" /></span>
          <span class={["name", { long: name.length > 16 }]}>{name}</span>
          <span class="does">{say(`action-${action}-does`)}</span>
          <span class="bonus">
            <small>{say("bonus")}</small>
            <Glyphs glyphs={action === "produce" && credits ? [...bonus, credit(`+${credits}`)] : bonus} />
          </span>
        </Pictured>
      </button>
      {#if offer?.state === "chosen"}<Tick />{/if}
      {#if by !== undefined}<span class="disc"><SeatMark seat={by} /></span>{/if}
    </div>
  {/each}
</div>

<style>
  .actions {
    container-type: inline-size;
    display: grid;
    flex: 1;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: clamp(4px, 0.55vw, 8px);
    min-width: 0;
    padding-bottom: 5px;
  }

  .slot {
    position: relative;
    transition: translate var(--slow);
  }

  .taken {
    translate: 0 5px;
  }

  button {
    --glyph: 18px;
    display: grid;
    grid-template: "head name" 1.5rem "does does" 1fr "bonus bonus" auto / auto minmax(0, 1fr);
    width: 100%;
    height: 100%;
    overflow: hidden;
    border: 1px solid color-mix(in srgb, var(--colour) 45%, transparent);
    border-radius: 8px;
    background: color-mix(in srgb, var(--colour) 12%, var(--surface));
    line-height: 1.05;
    user-select: none;
  }

  .head,
  .name {
    display: flex;
    align-items: center;
    background: var(--colour);
    color: var(--ink);
    font-size: 0.875rem;
    font-weight: 700;
    font-stretch: 78%;
  }

  .long {
    font-size: 0.75rem;
    line-height: 0.92;
  }

  .head {
    grid-area: head;
    padding: 0 0.25rem;
  }

  .does {
    grid-area: does;
    align-self: center;
    padding: 2px 3px 0;
    font-size: 0.75rem;
    font-stretch: 82%;
    text-align: center;
  }

  .bonus {
    display: flex;
    grid-area: bonus;
    gap: 0.3rem;
    align-items: center;
    justify-content: center;
    padding: 2px 2px 3px;
  }

  small {
    color: var(--text-muted);
    font-size: 0.7rem;
    font-stretch: 82%;
  }

  .taken:not(.current) button {
    --colour: #8791b0;
    background: var(--space);

    & .bonus {
      opacity: 0.5;
    }
  }

  .current button {
    border-color: var(--colour);
    background: color-mix(in srgb, var(--colour) 26%, var(--surface));
    box-shadow: 0 0 14px color-mix(in srgb, var(--colour) 70%, transparent);
  }

  .disc {
    position: absolute;
    top: -9px;
    right: -3px;
    display: grid;
    place-content: center;
    width: 22px;
    height: 22px;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
    background: var(--ink);
    font-size: 13px;
    pointer-events: none;
  }

  @container (width < 680px) {
    button {
      --glyph: 15px;
      grid-template: "head" 1.3rem "name" 1.4rem "bonus" auto / minmax(0, 1fr);
    }

    .head {
      justify-content: center;
    }

    .name {
      justify-content: center;
      background: none;
      color: var(--text);
      font-size: 0.7rem;
      font-weight: 600;
      font-stretch: 68%;
      line-height: 1;
      text-align: center;
    }

    .does,
    small {
      display: none;
    }

    .bonus {
      padding-top: 0;
    }
  }
</style>
