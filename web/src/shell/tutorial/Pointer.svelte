<!-- @component A ring round what a step points at. It takes no clicks, and lies outside the piece. -->
<script lang="ts">
  import { partInSight, targetOf, type Box, type Target } from "./pointing";
  import type { Step } from "./script";

  /** Pieces also glide and maps pan, of which no event tells. */
  const RECHECK = 250;
  /** The end screen lies over the lesson, which goes on behind it. */
  const END_SCREEN: Step = { press: ["footer button"] };

  let { step, target = $bindable() }: { step: Step; target?: Target } = $props();

  let box = $state.raw<Box | null>(null);
  let press = $state(false);

  function place(): void {
    const pointing = document.querySelector(".end dialog[open]") ? END_SCREEN : step;
    const found = targetOf(pointing);
    press = pointing.press !== undefined;
    // A map has a camera of its own, which scrolling would put out of step.
    if (found !== target && found instanceof HTMLElement) {
      found.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
    target = found;
    const now = found ? partInSight(found) : null;
    if (JSON.stringify(now) !== JSON.stringify(box)) box = now;
  }

  $effect(() => {
    void step;
    let frame = 0;
    const soon = () => (frame ||= requestAnimationFrame(() => ((frame = 0), place())));
    const observer = new MutationObserver(soon);
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    const timer = setInterval(soon, RECHECK);
    addEventListener("scroll", soon, true);
    soon();
    return () => {
      observer.disconnect();
      clearInterval(timer);
      cancelAnimationFrame(frame);
      removeEventListener("scroll", soon, true);
      target = undefined;
    };
  });
</script>

{#if box && target}
  <!-- A popover, shown anew for each target, to lie above a dialog too. -->
  {#key target}
    <div
      popover="manual"
      class={{ press }}
      data-pointer
      style:left="{box.left}px"
      style:top="{box.top}px"
      style:width="{box.width}px"
      style:height="{box.height}px"
      {@attach (ring) => ring.showPopover()}
    ></div>
  {/key}
{/if}

<style>
  div {
    margin: 0;
    padding: 0;
    border: 0;
    border-radius: var(--radius);
    outline: 3px dashed var(--tutor);
    outline-offset: 2px;
    background: none;
    box-shadow:
      0 0 0 7px rgb(7 11 24 / 0.55),
      0 0 22px 8px rgb(255 122 217 / 0.5);
    pointer-events: none;
    animation: arrive 450ms ease-out;
  }

  .press {
    outline-style: solid;
  }

  @keyframes arrive {
    from {
      outline-color: transparent;
      outline-offset: 26px;
    }
  }
</style>
