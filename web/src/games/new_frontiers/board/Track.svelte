<!-- @component The round, and the priority track with a disc for each selection. -->
<script lang="ts">
  import { flip } from "svelte/animate";
  import { list } from "../../../shared/i18n.svelte";
  import SeatMark from "../../../shared/SeatMark.svelte";
  import Pictured from "../../../shared/Pictured.svelte";
  import { getPlay } from "../play.svelte";
  import { say } from "../telling";

  const play = getPlay();
  const { track, round, endings, stage, action } = $derived(play.view);
  const turn = $derived(
    stage === "select" || stage === "action" ? track.findIndex(({ selected }) => selected === action) : -1,
  );
  const discs = $derived(
    track.map((disc, at) => ({
      ...disc,
      key: `${disc.seat}:${track.findIndex(({ seat }) => seat === disc.seat) < at}`,
    })),
  );
  const caption = $derived(say("round", { round, last: endings.length > 0 }));
  const order = $derived(
    say("track-order", { names: list(track.map(({ seat }) => play.session.nameOf(seat))) }),
  );
</script>

<button class="bare" title={order} onclick={() => (play.topic = { about: "track" })}>
  <Pictured label="{caption}. {order}">
    <b class={{ last: endings.length }}>{caption}</b>
    <span class="track">
      {#each discs as { seat, selected, key }, at (key)}
        <span
          class={["disc", { done: selected && at !== turn, turn: at === turn }]}
          animate:flip={{ duration: 500 * play.session.pace }}
        >
          <SeatMark {seat} size="62%" />
        </span>
      {/each}
    </span>
  </Pictured>
</button>

<style>
  button {
    display: grid;
    flex: none;
    gap: var(--track-gap, 0.35rem);
    place-content: center;
    justify-items: center;
    min-height: var(--target);
  }

  b {
    font-size: 0.85rem;
    font-weight: 600;
    font-stretch: 88%;
    line-height: 1;
    white-space: nowrap;
  }

  .last {
    color: var(--gold);
  }

  .track {
    display: flex;
    gap: 2px;
    padding: 2px;
    border: 1px solid var(--line);
    border-radius: 2rem;
    background: var(--surface);
  }

  .disc {
    display: grid;
    place-items: center;
    width: var(--disc, 26px);
    height: var(--disc, 26px);
    border-radius: 50%;
    background: var(--surface-high);
  }

  .done {
    background: none;
    opacity: 0.55;
  }

  .turn {
    box-shadow: 0 0 0 2px var(--text);
  }
</style>
