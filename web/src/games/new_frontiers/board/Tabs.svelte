<!-- @component On a small screen, the market and each empire, with the figures that matter most. -->
<script lang="ts">
  import Glyphs from "../../../shared/glyphs/Glyphs.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import { arrowKeys } from "../../../shared/looking";
  import SeatMark from "../../../shared/SeatMark.svelte";
  import Pictured from "../../../shared/Pictured.svelte";
  import BotMark from "../../../shell/BotMark.svelte";
  import Counter from "../../../shell/Counter.svelte";
  import { withStandIn } from "../../../shell/names";
  import { getPlay } from "../play.svelte";
  import { say } from "../telling";
  import { credit, vp } from "../tiles/spell";
  import { playerAt } from "../view";

  const play = getPlay();
  const { table } = $derived(play.session);
</script>

<nav aria-label={say("tabs")} {@attach arrowKeys}>
  <button
    class={["bare", { wanted: play.asksFor("market", "tray", "goal") }]}
    aria-pressed={play.tab === null}
    data-anchor="tab:market"
    onclick={() => (play.tab = null)}
  >
    <span><Icon name="tableau" size="1.1em" /></span>
    <span class="name">{say("tab-market")}</span>
  </button>
  {#each play.seats as seat (seat)}
    {const { score, credits } = $derived(playerAt(play.view, seat))}
    {const name = $derived(play.session.nameOf(seat))}
    <button
      class={["bare", { wanted: seat === play.session.seat && play.asksFor("own", "good") }]}
      style:--seat="var(--seat-{seat})"
      aria-pressed={play.tab === seat}
      data-anchor="tab:{seat}"
      onclick={() => (play.tab = seat)}
    >
      <Pictured label={say("tab-seat", { name: withStandIn(table, seat, name), vp: score.total, credits })}>
        <span class="who">
          <SeatMark {seat} size="0.9em" /><span class="name">{name}</span><BotMark corner {table} {seat} />
        </span>
        <span class="figures">
          <Glyphs glyphs={[vp("")]} /><Counter value={score.total} />
          <Glyphs glyphs={[credit("")]} /><Counter value={credits} />
        </span>
      </Pictured>
    </button>
  {/each}
</nav>

<style>
  nav {
    display: grid;
    grid-template-columns: 3rem;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 3px;
  }

  button {
    --glyph: 12px;
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    min-height: var(--target);
    padding: 0 2px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--surface-glass);
    font-size: 0.85rem;
    font-weight: 600;
    font-stretch: 80%;
    line-height: 1.25;

    & .who,
    & .figures {
      display: flex;
      gap: 2px;
      align-items: center;
      justify-content: center;
    }

    &[aria-pressed="true"] {
      border-color: var(--seat, var(--accent));
      background: var(--surface-high);
      box-shadow: inset 0 -3px var(--seat, var(--accent));
    }

    &.wanted[aria-pressed="false"] {
      box-shadow: var(--glow);
    }
  }

  .name {
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
</style>
