<!-- @component One seat: who it is, how it stands, and its tableau. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import { getPlay } from "../play.svelte";
  import { FULL_TABLEAU, playerAt } from "../view";
  import ScoreBadge from "../../../shell/ScoreBadge.svelte";
  import Played from "./Played.svelte";
  import SeatName from "../../../shell/SeatName.svelte";
  import Stats from "./Stats.svelte";
  import Tableau from "./Tableau.svelte";

  let { seat }: { seat: number } = $props();
  const play = getPlay();

  const player = $derived(playerAt(play.view, seat));
  const name = $derived(play.session.nameOf(seat));
  const own = $derived(seat === play.session.seat);
  const size = $derived(player.tableau.length);
</script>

<section class={{ own }} style:--seat="var(--seat-{seat})" aria-label={name} data-anchor="seat:{seat}">
  <header>
    <h2><SeatName session={play.session} {seat} /></h2>
    <Played {seat} />
    <Stats {seat} />
    <ScoreBadge {seat} {name} total={player.score.total} onclick={() => (play.scoreOf = seat)} />
  </header>
  <button
    class={["bare progress", { near: size >= FULL_TABLEAU - 2 }]}
    title={t("rftg-tableau-size", { count: size })}
    onclick={() => (play.topic = { about: "seat", seat })}
  >
    {#each { length: FULL_TABLEAU }, at (at)}<i class={{ filled: at < size }}></i>{/each}
    <span class="count" aria-hidden="true">{size}/{FULL_TABLEAU}</span>
    <span class="visually-hidden">{t("rftg-tableau-size", { count: size })}</span>
  </button>
  <Tableau {seat} />
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-width: 0;
    padding: 0.35rem 0.55rem 0.55rem;
    border: 1px solid color-mix(in srgb, var(--seat) 22%, var(--line));
    border-radius: 14px;
    background:
      radial-gradient(130% 9rem at 0 0, color-mix(in srgb, var(--seat) 20%, transparent), transparent),
      rgb(13 19 40 / 0.72);
  }

  .own {
    border-color: color-mix(in srgb, var(--seat) 65%, var(--line));
  }

  header {
    display: grid;
    grid-template:
      "name played score" 1.6rem "stats stats score" minmax(1.4rem, auto) / minmax(0, 1fr)
      auto auto;
    column-gap: 0.4rem;
    align-items: center;
  }

  h2 {
    grid-area: name;
    font-size: 1.05rem;
  }

  /* It reaches up behind the figures, to be large enough for a finger. */
  .progress {
    position: relative;
    display: flex;
    flex: none;
    gap: 2px;
    align-items: center;
    height: var(--target);
    margin: calc(0.9rem - var(--target)) 0 0.4rem;
    padding-top: calc(var(--target) - 0.9rem);
    color: var(--text-muted);
    font-size: 0.75rem;
    line-height: 1.2;

    & .count {
      width: 44px;
      margin-left: 0.25rem;
      text-align: center;
    }
  }

  .near {
    color: var(--gold);
    font-weight: 700;
  }

  i {
    flex: 1;
    height: 4px;
    border-radius: 2px;
    background: var(--line);
    transition: background-color var(--slow);
  }

  .filled {
    background: var(--seat);
  }
</style>
