<!-- @component A player's ability, goals, missions and planet of their own. -->
<script lang="ts">
  import { getPlay, type Spot } from "../play.svelte";
  import Figure from "../signs/Figure.svelte";
  import Glyphs from "../signs/Glyphs.svelte";
  import { MISSION_TYPES } from "../signs/signs";
  import Thing from "../Thing.svelte";
  import { playerAt } from "../view";
  import { ui } from "../words";

  /** A rival's technologies are listed too, since the board is out of sight behind the dialog. */
  let { seat, technologies = false }: { seat: number; technologies?: boolean } = $props();
  const play = getPlay();

  const player = $derived(playerAt(play.view, seat));
  const mine = $derived(seat === play.session.seat);
  const spots = (sort: string, ids: readonly (string | null)[]): Spot[] =>
    ids.flatMap((it) => (it ? { ref: `${sort}:${it}`, key: mine ? undefined : null, seat } : []));
  const row = $derived([
    ...spots("ability", [player.ability]),
    ...spots("goal", mine ? Object.keys(play.view.me?.goals ?? {}) : player.goals),
    ...spots("technology", technologies ? player.technologies : []),
    ...spots("mission", player.missions),
  ]);
  const completed = $derived(spots("mission", player.completed).map((it) => ({ ...it, key: null })));
  const visitor = $derived(play.view.placements.find((it) => it.seat === seat && it.role === "private"));
</script>

<div class="cards">
  {#each row as spot, at (spot.ref)}
    <div>
      <Thing {spot} {row} stop={at === 0} />
      {#if visitor && spot.ref.startsWith("ability:")}<span class="visitor">
          <Figure kind={visitor.worker} {seat} />
        </span>{/if}
    </div>
  {/each}
  {#each { length: Math.max(0, player.mission_limit - player.missions.length) }, at (at)}
    <span class="empty">{ui("log-space")}</span>
  {/each}
  {#if completed.length}
    <button class="bare done" onclick={() => play.read(completed)}>
      {ui("completed", { count: completed.length })}
      <Glyphs
        glyphs={player.completed.flatMap((id) =>
          play.box.mission(id).types.map((it) => ({ sign: MISSION_TYPES[it].sign })),
        )}
      />
    </button>
  {/if}
</div>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6.8rem, 1fr));
    grid-auto-rows: minmax(58px, auto);
    gap: 6px;
    font-size: 13px;
  }

  .cards > div {
    position: relative;
    display: grid;
    max-width: 14rem;
  }

  .visitor {
    --sign: 26px;
    position: absolute;
    right: 4px;
    bottom: 4px;
    pointer-events: none;
  }

  .empty,
  .done {
    display: grid;
    gap: 2px;
    place-content: center;
    max-width: 14rem;
    border-radius: 7px;
    color: var(--text-muted);
    text-align: center;
  }

  .empty {
    border: 1px dashed var(--line-strong);
  }

  .done {
    background: var(--surface-raised);
  }
</style>
