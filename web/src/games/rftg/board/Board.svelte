<!-- @component Every tableau: side by side where they fit, and one under another on a phone. -->
<script lang="ts">
  import { getPlay } from "../play.svelte";
  import Empire from "./Empire.svelte";
  import Scoreboard from "./Scoreboard.svelte";

  const play = getPlay();
  let scroller: HTMLElement;

  function show(seat: number): void {
    const top = scroller.querySelector<HTMLElement>(`[data-anchor="seat:${seat}"]`)?.offsetTop;
    scroller.scrollTo({ top });
  }

  const wantsTableau = $derived(play.asksFor("tableau") || play.asksFor("good"));
  $effect(() => {
    if (wantsTableau) scroller.scrollTo({ top: 0 });
  });
</script>

<div class="board">
  {#if play.phone.current}<Scoreboard onshow={show} />{/if}
  <div
    class={["empires", { phone: play.phone.current, seated: play.session.seat !== null }]}
    data-players={play.seats.length}
    data-anchor="board"
    data-scroller
    bind:this={scroller}
  >
    {#each play.seats as seat (seat)}<Empire {seat} />{/each}
  </div>
</div>

<style>
  .board {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--gap);
    min-width: 0;
  }

  .empires {
    position: relative;
    display: grid;
    flex: 1;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-auto-rows: minmax(0, 1fr);
    gap: var(--gap);
    min-height: 0;
  }

  .seated[data-players="4"] {
    grid-template-columns: minmax(0, 1.45fr);
  }

  @media (width < 1000px) {
    .empires {
      grid-auto-flow: row;
    }

    .empires[data-players="4"] {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }

  .empires.phone[data-players] {
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    grid-auto-flow: row;
    grid-auto-rows: max-content;
    padding-bottom: 2rem;
    overflow: hidden auto;
    overscroll-behavior: contain;
    scroll-behavior: smooth;
  }
</style>
