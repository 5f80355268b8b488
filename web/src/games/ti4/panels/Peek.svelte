<!-- @component A glance at the card under the pointer or the focus, and why it cannot be chosen. -->
<script lang="ts">
  import { asksToOpen } from "../../../shared/looking";
  import Face from "../cards/Face.svelte";
  import { glance } from "../cards/peek.svelte";
  import { isNamed } from "../cards/texts";
  import type { Play } from "../play.svelte";
  import Standing from "./Standing.svelte";

  const MARGIN = 10;

  let { play }: { play: Play } = $props();
  let width = $state(0);
  let height = $state(0);

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === "Escape") glance.at = null;
    else if (glance.at && asksToOpen(event) && !(event.target instanceof HTMLInputElement))
      play.look(glance.at.id);
  }
</script>

<svelte:window {onkeydown} />

{#if glance.at && isNamed(glance.at.id) && !(glance.at.id in play.catalogue.planets)}
  {const { id, beside } = $derived(glance.at)}
  {const above = $derived(beside.top - height - MARGIN)}
  {const left = $derived(beside.left + (beside.width - width) / 2)}
  <!-- A popover, so that it also stands above a dialog. -->
  <div
    popover="manual"
    aria-hidden="true"
    inert
    style:left="{Math.max(MARGIN, Math.min(left, innerWidth - width - MARGIN))}px"
    style:top="{above < MARGIN ? beside.bottom + MARGIN : above}px"
    bind:offsetWidth={width}
    bind:offsetHeight={height}
    {@attach (node) => node.showPopover()}
  >
    <Face {play} {id} still><Standing {play} {id} /></Face>
  </div>
{/if}

<style>
  div {
    width: 19rem;
    margin: 0;
    padding: 0;
    border: 0;
    border-radius: var(--radius);
    background: none;
    color: inherit;
    font-size: 1.05rem;
    box-shadow: var(--shadow);
    pointer-events: none;
  }
</style>
