<!-- @component Anything on the table: picked if it is on offer, and otherwise opened large. It fills its place. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { looking } from "../../shared/looking";
  import StandInMark from "../../shared/StandInMark.svelte";
  import Tick from "../../shared/Tick.svelte";
  import Pictured from "../../shared/Pictured.svelte";
  import Face from "./cards/Face.svelte";
  import { getPlay, keyOf, type Spot } from "./play.svelte";
  import { lyingOn, standing } from "./remarks";
  import Glyphs from "./signs/Glyphs.svelte";

  interface Props {
    spot: Spot;
    /** Its neighbours, to leaf through. */
    row?: readonly Spot[];
    /** Tab stops here even when it is not on offer. The arrow keys reach the rest of its group. */
    stop?: boolean;
    /** Too small for a stand-in mark. Its help has one. */
    small?: boolean;
    label?: string;
    /** In place of its usual face. */
    children?: Snippet;
  }

  let { spot, row, stop = false, small = false, label, children }: Props = $props();
  const play = getPlay();
  const id = $props.id();

  const key = $derived(keyOf(spot));
  const help = $derived(play.help(spot.ref));
  const offer = $derived(play.offer(key));
  const state = $derived(offer?.state);
  const pickable = $derived(offer?.slot !== undefined);
  const lit = $derived(key !== null && play.lit.includes(spot.ref));
  const about = $derived(
    [
      play.why(spot),
      ...standing(play, spot),
      ...lyingOn(play, spot).map((it) => `${play.help(it).name}.`),
      `${help.kind}.`,
      ...help.lines,
    ].join(" "),
  );

  function open(): void {
    const at = row?.findIndex((it) => it.ref === spot.ref && it.key === spot.key) ?? -1;
    play.read(row && at >= 0 ? row : [spot], Math.max(0, at));
  }
</script>

<div class="thing" data-anchor={key} data-card>
  <button
    class={[
      "bare",
      {
        choosable: state === "open",
        chosen: state === "chosen",
        barred: state === "barred" && !lit,
        stirring: key !== null && play.stirring.includes(spot.ref),
        lit,
      },
    ]}
    data-key={key}
    data-offer={state}
    aria-describedby={id}
    aria-pressed={pickable ? state === "chosen" : undefined}
    aria-keyshortcuts="I"
    tabindex={pickable || stop ? 0 : -1}
    onclick={({ detail }) => (key !== null && pickable ? play.pick(key, detail) : open())}
    {@attach looking({ peek: (beside) => (play.peek = beside && { spot, beside }), open })}
  >
    <Pictured label={label ?? help.name}>
      {#if children}{@render children()}{:else}<Face {spot} />{/if}
      {#if !small && help.stand_in !== "no"}
        <span class="stand-in"><StandInMark partly={help.stand_in === "partly"} size="100%" /></span>
      {/if}
    </Pictured>
  </button>
  <span {id} hidden>{about}</span>
  {#if state === "chosen"}<span class="marks"><Tick /></span>{/if}
  {#if offer?.tag?.length && state === "open"}<span class="tag"><Glyphs glyphs={offer.tag} /></span>{/if}
</div>

<style>
  .thing {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-width: 0;
  }

  .thing:has(:focus-visible, .chosen, .lit) {
    z-index: 1;
  }

  button {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    border-radius: var(--round, 7px);
    line-height: 1.1;
    transition:
      box-shadow var(--quick),
      filter var(--quick);
    user-select: none;
    -webkit-touch-callout: none;
  }

  .barred {
    filter: var(--barred, brightness(0.68) saturate(0.5));
  }

  .stirring {
    box-shadow:
      0 0 0 2px rgb(255 255 255 / 0.7),
      0 0 14px 1px rgb(255 255 255 / 0.35);
  }

  button.lit {
    box-shadow:
      0 0 0 3px #fff,
      0 0 20px 4px rgb(255 255 255 / 0.6);
  }

  .stand-in {
    position: absolute;
    inset: var(--stand-in, -3px -2px auto auto);
    display: grid;
    width: 11px;
    height: 11px;
    opacity: 0.75;
  }

  .marks {
    display: contents;
    pointer-events: none;
  }

  .tag {
    --wrap: nowrap;
    position: absolute;
    top: -1.15em;
    left: 50%;
    display: flex;
    padding: 0.1em 0.4em;
    border: 2px solid var(--accent);
    border-radius: 1em;
    background: var(--space);
    font-size: 1.1em;
    pointer-events: none;
    translate: -50% -0.5em;
  }
</style>
