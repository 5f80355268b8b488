<!-- @component A planet on the map, with its outpost spaces, token, pirates and worker. -->
<script lang="ts">
  import Token from "../cards/Token.svelte";
  import World from "../cards/World.svelte";
  import { getPlay, type Spot } from "../play.svelte";
  import Figure from "../signs/Figure.svelte";
  import Glyphs from "../signs/Glyphs.svelte";
  import Mark from "../signs/Mark.svelte";
  import Thing from "../Thing.svelte";
  import { siteAt } from "../view";

  let { node, wormhole, row, stop }: { node: string; wormhole: boolean; row: Spot[]; stop: boolean } =
    $props();
  const play = getPlay();

  const { planet: id, outposts, pirate, token } = $derived(siteAt(play.view, node));
  const planet = $derived(play.box.planet(id));
  const worker = $derived(
    play.view.placements.find(({ role, space }) => role === "planet" && space === node),
  );
</script>

<Thing spot={{ ref: `planet:${id}` }} {row} {stop}>
  {#if wormhole}<span class="wormhole"></span>{/if}
  <World {id} />
  {#if wormhole}<span class="gate"><Mark sign="wormhole" /></span>{/if}
  <span class={["spaces", planet.type]}>
    {#each outposts as seat, at (at)}
      {#if seat !== null}
        <span class="built"><Figure kind="outpost" {seat} /></span>
      {:else}
        <span class="space">
          {#if planet.slots[at]}<Glyphs glyphs={[{ sign: "trade", after: String(planet.slots[at]) }]} />{/if}
        </span>
      {/if}
    {/each}
  </span>
  <span class={["pieces", { both: pirate && token }]}>
    {#if pirate}<Token ref="pirate:{pirate}" />{/if}
    {#if token}<Token ref="token:{token}" />{/if}
    {#if worker}<span class="built"><Figure kind={worker.worker} seat={worker.seat} /></span>{/if}
  </span>
</Thing>

<style>
  .wormhole {
    position: absolute;
    inset: -5px;
    border-radius: 50%;
    background: repeating-conic-gradient(transparent 0, #ff9df0 58deg, transparent 60deg);
    mask: radial-gradient(closest-side, transparent 68%, #000 74% 90%, transparent);
  }

  .gate {
    --sign: 15px;
    position: absolute;
    top: -19px;
    left: 50%;
    padding: 2px;
    border-radius: 50%;
    background: var(--space);
    translate: -50%;
  }

  .spaces,
  .pieces {
    position: absolute;
    top: 50%;
    display: grid;
    gap: 1px;
    justify-items: center;
    translate: 0 -50%;
  }

  .spaces {
    left: -7px;
  }

  .centre {
    top: auto;
    bottom: -5px;
    left: 50%;
    display: flex;
    gap: 0;
    translate: -50%;

    .built {
      --sign: 19px;
    }
  }

  .pieces {
    --sign: 30px;
    right: -12px;
    font-size: 12.5px;
  }

  .both {
    right: -38px;
    grid-auto-flow: column;
  }

  .spaces .built {
    --sign: 23px;
  }

  .built {
    animation: land var(--slow);
  }

  .space {
    --sign: 10px;
    --wrap: nowrap;
    display: grid;
    place-content: center;
    width: 23px;
    height: 20px;
    border: 1.5px solid var(--line-strong);
    border-radius: 11px 11px 3px 3px;
    background: var(--space);
    font-size: 14px;
  }

  @keyframes land {
    from {
      opacity: 0;
      scale: 2;
    }
  }
</style>
