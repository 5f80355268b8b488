<!-- @component Holds up a card that has just been played or revealed, for long enough to read it. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import { fly } from "svelte/transition";
  import Chip from "../cards/Chip.svelte";
  import Face from "../cards/Face.svelte";
  import Who from "../cards/Who.svelte";
  import type { Play } from "../play.svelte";
  import { newsOf, type News } from "./news";

  const READING_MS = 5000;

  let { play }: { play: Play } = $props();
  let news = $state.raw<News | null>(null);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const seat = $derived(play.seat);

  $effect(() => {
    const moment = play.session.current;
    const fresh = moment && newsOf(moment.event, seat);
    if (!fresh) return;
    news = fresh;
    clearTimeout(timer);
    timer = setTimeout(() => (news = null), READING_MS);
  });
  onDestroy(() => clearTimeout(timer));
</script>

{#each news ? [news] : [] as it (it)}
  {const Piece = $derived(play.phone.current ? Chip : Face)}
  <div data-spotlight transition:fly={{ x: 60, duration: 250 * play.session.pace }}>
    <Piece {play} id={it.id} open={false} chosen={false} onclick={() => play.look(it.id)}>
      {#if it.seat !== null}<Who {play} seat={it.seat} />{/if}
    </Piece>
  </div>
{/each}

<style>
  div {
    position: fixed;
    z-index: 20;
    top: calc(var(--top-bar) + 5.6rem);
    right: 0.5rem;
    display: grid;
    border-radius: var(--radius);
    box-shadow: 0 0 1.5rem 0.6rem var(--space);
  }

  @media (width >= 900px) {
    div {
      width: 19rem;
    }
  }

  @media (width >= 1250px) {
    div {
      top: calc(var(--top-bar) + 9rem);
      right: 0.9rem;
      width: 21.7rem;
      font-size: 1.1rem;
    }
  }
</style>
