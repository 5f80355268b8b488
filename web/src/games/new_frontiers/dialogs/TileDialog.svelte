<!-- @component A tile open large: what it does, and which tiles it counts. -->
<script lang="ts">
  import { list } from "../../../shared/i18n.svelte";
  import Leafer from "../../../shell/Leafer.svelte";
  import { getPlay } from "../play.svelte";
  import { say } from "../telling";
  import TileFace from "../tiles/TileFace.svelte";
  import TileWords from "../tiles/TileWords.svelte";
  import { entry } from "../view";

  const play = getPlay();
  const { row, at } = $derived(play.reading ?? { row: [], at: 0 });
  const spot = $derived(row[at]);
  const key = $derived(spot && play.keyAt(spot));
  const bonus = $derived(spot && play.bonusOf(spot));
  const names = (ids: readonly string[]) => list(ids.map((id) => play.help(id).name));
</script>

<div class="frame">
  <Leafer
    title={spot && play.help(spot.id).name}
    {at}
    count={row.length}
    steps={[say("previous"), say("next")]}
    why={spot && play.why(spot)}
    worth={bonus && say("worth-now", { vp: bonus.vp })}
    pick={play.canPick(key)
      ? { chosen: play.offer(key)?.state === "chosen", onclick: () => play.pick(key) }
      : undefined}
    onleaf={(next) => play.read(row, next)}
    onclose={() => (play.reading = null)}
  >
    {#if spot}
      {const tile = $derived(play.tile(spot.id))}
      {const countable = $derived(entry(play.session.catalogue.counts, spot.id) ?? [])}
      {const owner = $derived(play.view.players[spot.seat ?? play.session.seat ?? -1])}
      {const held = $derived(
        [...(owner?.colonies ?? []), ...(owner?.developments ?? [])].filter((id) => countable.includes(id)),
      )}
      {const earners = $derived(Object.entries(bonus?.earners ?? {}))}
      <div class="sheet">
        <div class={["face", tile.type]}><TileFace {tile} points={bonus?.vp} /></div>
        <TileWords id={spot.id} />
      </div>
      {#if earners.length}
        <p>{say("counts-now", { tiles: list(earners.map(([id, vp]) => `${names([id])} (${vp})`)) })}</p>
      {:else if held.length}
        <p>{say("counts-now", { tiles: names(held) })}</p>
      {/if}
      {#if countable.length}
        <details>
          <summary>{say("counts-all", { count: countable.length })}</summary>
          {names(countable)}
        </details>
      {/if}
    {/if}
  </Leafer>
</div>

<style>
  .frame {
    --page: 21rem;
    --dialog-width: 40rem;
    display: contents;
  }

  .sheet {
    display: grid;
    grid-template-columns: clamp(7.5rem, 32%, 12rem) minmax(0, 1fr);
    gap: 1rem;
    align-items: start;
  }

  .face {
    border-radius: 8px;
    aspect-ratio: 1 / 1.3;
  }

  .development {
    aspect-ratio: 1;
  }

  p {
    margin: 0.8rem 0 0;
  }

  details {
    color: var(--text-muted);
    font-size: 0.9rem;
  }

  summary {
    line-height: var(--target);
    cursor: pointer;
  }
</style>
